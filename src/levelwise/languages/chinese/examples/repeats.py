"""Saying the same thing twice, as a small model does when it is stuck."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import regex

from levelwise.languages.splitting.tokens import Tagged

# 我们 is two characters but one pronoun, and the others are used in pairs.
_MAY_RECUR = ("我们", "一边", "有的", "有时", "一会儿", "一方面", "要么", "或者")
_FREE_WORDS = frozenset(["是", "有", *_MAY_RECUR])
_EXEMPT = regex.compile(r"\L<words>", words=_MAY_RECUR)
_DOUBLED = regex.compile(r"(\p{Han}{2}).*\1")


def has_word_twice(tokens: Sequence[Tagged]) -> bool:
    """Of the content words. 看看, 笑了笑 and 想不想 are one use."""
    words = (token for token in tokens if token.form not in ("了", "一", "不", "没"))
    firsts = (next(run) for _, run in groupby(words, lambda word: word.form))
    content = [w.form for w in firsts if w.tag[0] in "nvatil" and w.form not in _FREE_WORDS]
    return len(set(content)) < len(content)


def is_doubled(text: str) -> bool:
    return bool(_DOUBLED.search(_EXEMPT.sub("_", text)))


def doubling_characters(text: str, used_keywords: Iterable[str]) -> set[str]:
    """Those that would repeat a pair of characters or a keyword, if they came next."""
    again = [text[at : at + 2] for at in range(len(text) - 2) if text[at] == text[-1]]
    again += [word for word in used_keywords if len(word) == 1]
    return {own[-1] for own in again if not any(len(own) > 1 and own in w for w in _MAY_RECUR)}
