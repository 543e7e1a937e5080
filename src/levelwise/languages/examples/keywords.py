"""The part of speech that a keyword may name, as in `book:verb`, `book (v)` or `花：动词`."""

import regex

from levelwise.core.errors import InputError, quote

_NAMES = {
    "NOUN": ("noun", "n", "名词", "名詞", "名"),
    "VERB": ("verb", "v", "动词", "動詞", "动", "動"),
    "ADJ": ("adjective", "adj", "形容词", "形容詞", "形"),
    "ADV": ("adverb", "adv", "副词", "副詞", "副"),
}
_MARKED = regex.compile(r"(.*?)\s*(?:[:：]\s*(.*?)\.?|[(（]\s*(\p{L}+)\.?\s*[)）])")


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
    return f"{word} ({_NAMES[part][0]})" if part else word
