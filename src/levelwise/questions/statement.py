"""A question and its answer as one statement, which says all that the question assumes."""

from collections.abc import Sequence

from lemminflect import getInflection

from levelwise.questions.answers import Answer
from levelwise.questions.source import Source
from levelwise.questions.words import may_be_a_bare_verb
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

_TENSES = {"did": "VBD", "does": "VBZ"}
_DO = frozenset({"do", *_TENSES})
_BE = frozenset({"am", "is", "are", "was", "were"})
_HAVE = frozenset({"has", "have", "had"})
_LINKS = {"when": "in", "where": "in", "why": "because", "how": ""}
_PREPOSITIONS = ("IN", "TO")


def as_statement(source: Source, answer: Answer, question: Sequence[Tagged]) -> str:
    words = [token for token in question if token.form != "?"]
    at = next((index for index, token in enumerate(words) if token.is_finite), 0)
    asking, verb, rest = words[:at], words[at], words[at + 1 :]
    key = _key_phrase(source, answer, asking)
    main = _main_verb(verb, rest)
    if main is None:
        parts = [key, verb.form, *_forms(rest)]
    else:
        subject, predicate = rest[:main], _uninverted(verb, rest[main:])
        gap = len(predicate) if _is_adverbial(asking) else _gap(predicate)
        parts = [*_forms(subject), *_forms(predicate[:gap]), key, *_forms(predicate[gap:])]
    line = " ".join(parts).replace(" ,", ",").rstrip(".")
    return f"{line[0].upper()}{line[1:]}."


def _forms(tokens: Sequence[Tagged]) -> list[str]:
    return [token.form for token in tokens]


def _is_adverbial(asking: Sequence[Tagged]) -> bool:
    if not asking or asking[-1].lower in ("year", "month", "day", "date", "century", "time"):
        return True
    is_counted = len(asking) > 1 and asking[1].lower in ("many", "much")
    return asking[0].tag in _PREPOSITIONS or (asking[0].lower in _LINKS and not is_counted)


def _key_phrase(source: Source, answer: Answer, asking: Sequence[Tagged]) -> str:
    """The key, with the preposition or the counted noun that the question's opening stands for."""
    key = answer.tokens(source)
    line, opening = Passage(key).line, [token.lower for token in asking]
    if key[0].tag[:3] != "NNP" and not key[0].form.isupper():
        line = line[0].lower() + line[1:]
    if opening[:2] == ["how", "many"]:
        return " ".join([line, *_forms(asking[2:])]) if key[-1].tag == "CD" else line
    if not asking or not _is_adverbial(asking) or key[0].tag in _PREPOSITIONS:
        return line
    if asking[0].tag in _PREPOSITIONS:
        return f"{opening[0]} {line}"
    before = [token for token in source.joined(answer.sentences) if token.end <= answer.start]
    has_own = before and before[-1].tag in _PREPOSITIONS and before[-1].lower != "of"
    link = before[-1].lower if has_own else _LINKS.get(opening[0], "in")
    is_noun_phrase = not any(token.is_finite for token in key)
    return f"{link}{' of' * (link == 'because' and is_noun_phrase)} {line}".strip()


def _main_verb(verb: Tagged, rest: Sequence[Tagged]) -> int | None:
    """Where the predicate begins after the subject. None if the subject is what is asked for."""
    is_auxiliary = verb.lower in _DO | _BE | _HAVE or verb.tag == "MD"
    first = next((token for token in rest if token.tag != "RB"), None)
    if not is_auxiliary or not first or first.chunk == "O":
        return None
    verbs = [at for at, token in enumerate(rest) if token.tag[0] == "V" and token.chunk == "O"]
    if verb.lower not in _BE:
        bare = [at for at in verbs if rest[at].tag in ("VB", "VBP") or verb.lower in _HAVE]
        # The tagger often takes the verb of `When did the school open?` for a noun or adjective.
        possible = [at for at, token in enumerate(rest) if at and may_be_a_bare_verb(token)]
        return bare[0] if bare else possible[-1] if possible and verb.lower in _DO else None
    roots = [at for at in verbs if rest[at].role in ("ROOT", "aux", "auxpass")]
    has_complement = rest[-1].tag in (*_PREPOSITIONS, "JJ", "VBN")
    subject_end = (at for at, t in enumerate(rest) if t.chunk == "O" and t.lower != "of")
    return roots[0] if roots else next(subject_end, len(rest)) if has_complement else len(rest)


def _uninverted(auxiliary: Tagged, predicate: Sequence[Tagged]) -> list[Tagged]:
    if auxiliary.lower not in _DO:
        return [auxiliary, *predicate]
    verb = predicate[0]
    if verb.lower == "do":
        return list(predicate[1:])
    forms = getInflection(verb.lower, _TENSES.get(auxiliary.lower, "VB")) or [verb.form]
    return [verb._replace(form=forms[0]), *predicate[1:]]


def _gap(predicate: Sequence[Tagged]) -> int:
    """After a preposition that has no object, or else after the last such verb."""
    following = [*predicate[1:], None][: len(predicate)]
    bare = [
        (token.tag[0] != "V", at + 1)
        for at, (token, after) in enumerate(zip(predicate, following, strict=True))
        if (token.tag[0] == "V" or token.tag in (*_PREPOSITIONS, "RP")) and token.chunk == "O"
        if after is None or (after.tag in _PREPOSITIONS and after.chunk == "O")
    ]
    return max(bare)[1] if bare else len(predicate)
