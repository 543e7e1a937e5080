"""Neighbouring words that would be read as one: 困 and 难 as 困难, or 小 and 吃 as 小吃."""

from collections.abc import Iterable, Sequence

from levelwise.languages.chinese.cedict import words_beginning
from levelwise.languages.examples.brief import Brief
from levelwise.languages.splitting.tokens import Tagged


def uses_of(keyword: str, tokens: Sequence[Tagged]) -> list[range]:
    """Whole words only: 花 is not used in 花生."""
    return [
        range(start, stop)
        for start in range(len(tokens))
        for stop in range(start + 1, min(start + len(keyword), len(tokens)) + 1)
        if "".join(token.form for token in tokens[start:stop]) == keyword
    ]


def reads_as_written(brief: Brief, text: str, keywords: Iterable[str]) -> bool:
    """Whether an unfinished sentence has these keywords, and ends in one or in an allowed word."""
    tokens = brief.vocabulary.tag_line(text)
    uses = [uses_of(keyword, tokens) for keyword in keywords]
    if not all(uses):
        return False
    [[last]] = brief.vocabulary.words(text, [tokens[-1:]])
    return any(own[-1].stop == len(tokens) for own in uses) or brief.admits(last)


def swallowing_characters(brief: Brief, keyword: str) -> set[str]:
    """Those that would make the keyword a part of another word, if they came next."""
    longer = (word for word in words_beginning(keyword) if len(word) == len(keyword) + 1)
    return {w[-1] for w in longer if not uses_of(keyword, brief.vocabulary.tag_line(w))}
