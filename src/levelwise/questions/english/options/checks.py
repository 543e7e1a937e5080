"""A wrong option must look like the key and be wrong."""

from collections.abc import Sequence

from levelwise.languages.english.classroom import is_unfit
from levelwise.languages.english.content import all_stems, content_words, share_found
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.models.catalogue import ENTAILMENT
from levelwise.models.encoders.entailment import load_entailment
from levelwise.questions.draft import Draft
from levelwise.questions.english.options.from_text import is_figure

# Probabilities, set on the tuning articles.
_MOST_IMPLIED = 0.3
_MOST_LIKE_THE_KEY, _MOST_LIKE_ANOTHER = 0.2, 0.5
# Of the key's. A much longer key is guessed for that alone.
_LEAST_LENGTH = 0.65
_COMPARING = frozenset({"more", "less", "fewer"})
_TITLES = frozenset("dr mr mrs ms prof professor sir".split())


def fault_of_one(source: Text, draft: Draft, option: str, taken: Sequence[str]) -> str | None:
    key, line, tokens = draft.answer.tokens(source), draft.answer.line(source), tag_sentence(option)
    if any(f" {own} ".lower() in f" {option} ".lower() for own in (line, *taken)):
        return "a repeat"
    if not _is_alike(tokens, key):
        return "unlike the key in form"
    words = content_words(tokens)
    new_words = [word for word in words if word.lower not in source.spellings]
    if source.ceiling.above(f"It is {option}.") or any(is_unfit(word.lower) for word in new_words):
        return "a word that does not suit the class"
    if is_figure(draft.answer) and any(token.tag == "CD" for token in key):
        return "named by the question" if option in draft.question else None
    # Nobody picks an option that the question itself names.
    if share_found(words, draft.stems) == 1:
        return "named by the question"
    if may_be_right(source, draft, option):
        return "right too"
    if draft.answer.kind == "person":
        return None
    if share_found(words, all_stems(key)) == 1:
        return "much the same as the key"
    said, as_key, *as_others = (f"{draft.question} {own}." for own in (option, line, *taken))
    pairs = [(as_key, said), (said, as_key), *((own, said) for own in as_others)]
    implied = [own.implied for own in load_entailment(ENTAILMENT).judge(pairs)]
    if max(implied[:2]) > _MOST_LIKE_THE_KEY:
        return "much the same as the key"
    return "a repeat" if max(implied[2:], default=0) > _MOST_LIKE_ANOTHER else None


def may_be_right(source: Text, draft: Draft, option: str) -> bool:
    """Whether the passage implies the answer's sentence with the option in the key's place."""
    answer = draft.answer
    sentence, key = source.joined(answer.sentences), answer.tokens(source)
    stand_in = key[0]._replace(form=option, end=key[-1].end)
    swapped = [stand_in if own == key[0] else own for own in sentence if own not in key[1:]]
    near = Excerpt(source.joined(source.around(answer.sentences, before=20, after=0))).line
    [found] = load_entailment(ENTAILMENT).judge([(near, Excerpt(swapped).line)])
    return found.implied >= _MOST_IMPLIED


def _is_alike(option: Sequence[Tagged], key: Sequence[Tagged]) -> bool:
    size, other = (sum(token.is_word for token in own) for own in (key, option))
    return (
        other > 0
        and abs(size - other) <= 1 + size // 3
        and _is_a_list(option) == _is_a_list(key)
        and _is_a_name(option) >= _is_a_name(key)
        and (size < 4 or _letters(option) >= _LEAST_LENGTH * _letters(key))
        and (option[0].lower in _COMPARING) <= (key[0].lower in _COMPARING)
        and _has_a_title(option) == _has_a_title(key)
        and _has_a_figure(option) == _has_a_figure(key)
        and (size < 3 or _has_a_verb(option) <= _has_a_verb(key))
    )


def _letters(tokens: Sequence[Tagged]) -> int:
    return sum(len(token.form) for token in tokens)


def _is_a_list(tokens: Sequence[Tagged]) -> bool:
    return any(token.lower in (",", "and", "or") for token in tokens)


def _is_a_name(tokens: Sequence[Tagged]) -> bool:
    return tokens[-1].form[0].isupper()


def _has_a_title(tokens: Sequence[Tagged]) -> bool:
    return tokens[0].lower.rstrip(".") in _TITLES


def _has_a_figure(tokens: Sequence[Tagged]) -> bool:
    return any(char.isdigit() for token in tokens for char in token.form)


def _has_a_verb(tokens: Sequence[Tagged]) -> bool:
    return any(
        token.lower in ("is", "are", "was", "were", "has", "had") for token in tokens
    ) or any(token.is_finite for token in tokens[1:])
