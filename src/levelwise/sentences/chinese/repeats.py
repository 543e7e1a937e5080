"""Saying the same two characters twice, as a small model does when it is stuck."""

from collections.abc import Iterable

import regex

# 我们 is two characters but one pronoun, and the others are used in pairs.
MAY_RECUR = ("我们", "一边", "有的", "有时", "一会儿", "一方面", "要么", "或者")
_EXEMPT = regex.compile(r"\L<words>", words=MAY_RECUR)
_DOUBLED = regex.compile(r"(\p{Han}{2}).*\1")


def is_doubled(text: str) -> bool:
    return bool(_DOUBLED.search(_EXEMPT.sub("_", text)))


def doubling_characters(text: str, used_keywords: Iterable[str]) -> set[str]:
    """Those that would repeat a pair of characters or a keyword, if they came next."""
    again = [text[at : at + 2] for at in range(len(text) - 2) if text[at] == text[-1]]
    again += [word for word in used_keywords if len(word) == 1]
    return {own[-1] for own in again if not any(len(own) > 1 and own in w for w in MAY_RECUR)}
