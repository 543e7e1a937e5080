"""A keyword, and the part of speech that it may name: `book:verb`, `book (v)` or `花：动词`."""

from dataclasses import dataclass

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.limits import MAX_KEYWORD_CHARACTERS, MAX_KEYWORD_WORDS
from levelwise.languages.grading.vocabulary import Vocabulary

_NAMES = {
    "NOUN": ("noun", "n", "名词", "名詞", "名"),
    "VERB": ("verb", "v", "动词", "動詞", "动", "動"),
    "ADJ": ("adjective", "adj", "形容词", "形容詞", "形"),
    "ADV": ("adverb", "adv", "副词", "副詞", "副"),
}
PART_NAMES = {part: names[0] for part, names in _NAMES.items()}
_MARKED = regex.compile(r"(.*?)\s*(?:[:：]\s*(.*?)\.?|[(（]\s*(\p{L}+)\.?\s*[)）])")


@dataclass(frozen=True)
class Keyword:
    text: str
    """As the models spell it."""
    written: str
    """As a sheet prints it."""
    part: str | None
    """The part of speech, if the user fixed one."""
    size: int
    """In words."""
    forms: frozenset[tuple[str, ...]] = frozenset()
    """Each form as its lower-case words, where it has several."""
    cue: str | None = None
    """What a tuned writer is told in place of the label."""

    @property
    def label(self) -> str:
        return with_part(self.text, self.part)


def plain_keyword(typed: str, vocabulary: Vocabulary) -> Keyword:
    """A phrase inflects at its end."""
    bare, part = split_part(within_limits(typed))
    tokens = vocabulary.tag_line(bare)
    if not tokens or not all(token.is_word for token in tokens):
        raise InputError(
            f"The keyword {quote(typed)} is not a word or phrase. Leave out any marks."
        )
    text, (*first, last) = " ".join(bare.split()), (token.lower for token in tokens)
    forms = frozenset((*first, form) for form in vocabulary.forms(last))
    return Keyword(text, text, part, len(tokens), forms)


def within_limits(typed: str) -> str:
    if len(typed) > MAX_KEYWORD_CHARACTERS or len(typed.split()) > MAX_KEYWORD_WORDS:
        raise InputError(
            f"The keyword {quote(typed)} is too long. Keep it within {MAX_KEYWORD_WORDS} words "
            f"and {MAX_KEYWORD_CHARACTERS} characters."
        )
    return typed


def split_part(typed: str) -> tuple[str, str | None]:
    if not (marked := _MARKED.fullmatch(typed.strip())):
        return typed, None
    for part, names in _NAMES.items():
        if (marked[2] or marked[3] or "").lower() in names:
            return marked[1], part
    raise InputError(
        f"The keyword {quote(typed)} names no part of speech that is known here. "
        "Use noun, verb, adjective or adverb, as in book:verb."
    )


def without_part(typed: str) -> str:
    """Refuses nothing, since a saved keyword may have been edited by hand."""
    marked = _MARKED.fullmatch(typed.strip())
    return str(marked[1]) if marked else typed


def with_part(word: str, part: str | None) -> str:
    return f"{word} ({PART_NAMES[part]})" if part else word
