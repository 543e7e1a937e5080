"""Faults that show in an English sentence's words and tags. A new one needs a place in `RULES`."""

from collections import Counter
from itertools import pairwise, takewhile

from levelwise.languages.english.classroom import harms_a_person, is_unfit
from levelwise.languages.english.grammar import find_slip
from levelwise.languages.english.syntax import syntax_of
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.languages.splitting.sentences import split_sentences
from levelwise.languages.splitting.tokens import Tagged

_SUBORDINATORS = frozenset(
    "after although as because before if once since though unless until when whenever while".split()
)
_CANNOT_END = frozenset("a an the and or but because if than very my your our their its".split())
_ABOUT_LANGUAGE = frozenset({"word", "words", "sentence", "sentences", "means", "meaning"})


def is_finished(brief: Brief, draft: Draft) -> str | None:
    words = [token for token in draft.tokens if token.is_word]
    if not words or not draft.text.endswith((".", "?", "!")) or draft.text[0].islower():
        return "unfinished"
    # `Shows great care.` has no subject.
    if words[0].tag == "VBZ" and draft.text[-1] != "?":
        return "unfinished"
    is_command = any(word.tag == "VB" and word.role == "ROOT" for word in words[:3])
    verbs = sum(word.is_finite for word in words) + (is_command or words[0].tag == "VB")
    # `When it rained.` has a verb, but no main clause.
    opening = takewhile(lambda token: token.form != ",", draft.tokens)
    opens_with_clause = words[0].lower in _SUBORDINATORS and any(t.is_finite for t in opening)
    needed = 2 if opens_with_clause and draft.text[-1] != "?" and words[0].role != "prep" else 1
    if verbs + _has_late_command(draft.tokens) < needed or words[-1].lower in _CANNOT_END:
        return "unfinished"
    return "more than one sentence" if len(split_sentences(draft.text)) > 1 else None


def _has_late_command(tokens: list[Tagged]) -> bool:
    return any(a.lower in (",", "please") and b.tag == "VB" for a, b in pairwise(tokens))


def is_grammatical(brief: Brief, draft: Draft) -> str | None:
    words = [token for token in draft.tokens if token.is_word]
    inverted = words[0].is_finite and words[0].role == "aux"
    if find_slip(draft.tokens) or (
        inverted and draft.text[-1] != "?" and words[0].lower[:2] != "do"
    ):
        return "ungrammatical"
    return None


def says_something(brief: Brief, draft: Draft) -> str | None:
    """A small model that is stuck repeats itself, or talks about the keyword."""
    content = [t for t in draft.tokens if t.tag[:2] in ("NN", "JJ", "VB") and t.role != "aux"]
    lemmas = {word.start: word.lemma for word in draft.words}
    counts = Counter(lemmas.get(token.start, token.lower) for token in content)
    given = Counter(word for keyword in brief.keywords for word in keyword.text.lower().split())
    for lemma, count in counts.items():
        if count > max(given[lemma], 1) and lemma not in ("be", "have", "do"):
            return "repeats itself"
    if any(
        token.lower in _ABOUT_LANGUAGE and not draft.is_keyword(token.start) for token in content
    ):
        return "about the word, not a use of it"
    return None


def suits_classroom(brief: Brief, draft: Draft) -> str | None:
    others = (token for token in draft.tokens if not draft.is_keyword(token.start))
    is_fit = not any(is_unfit(token.form) for token in others) and not harms_a_person(draft.tokens)
    return None if is_fit else "unfit for a classroom"


def has_syntax(brief: Brief, draft: Draft) -> str | None:
    return brief.syntax_fault(syntax_of(draft.tokens))


RULES = (is_finished, is_grammatical, says_something, suits_classroom, has_syntax)
