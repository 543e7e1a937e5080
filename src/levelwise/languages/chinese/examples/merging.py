"""Neighbouring words that would be read as one: 困 and 难 as 困难, or 小 and 吃 as 小吃."""

from collections.abc import Iterable

from levelwise.languages.chinese.cedict import words_beginning
from levelwise.languages.chinese.examples.brief import Brief
from levelwise.languages.chinese.examples.draft import uses_of


def reads_as_written(brief: Brief, text: str, keywords: Iterable[str]) -> bool:
    """Whether an unfinished sentence has these keywords, and ends in one or in an allowed word."""
    chunks = brief.vocabulary.segmenter.words(text)
    uses = [uses_of(keyword, chunks) for keyword in keywords]
    if not all(uses):
        return False
    [last] = brief.vocabulary.words(text, chunks[-1:])
    return any(own[-1].stop == len(chunks) for own in uses) or brief.admits(last)


def swallowing_characters(brief: Brief, keyword: str) -> set[str]:
    """Those that would make the keyword a part of another word, if they came next."""
    longer = (word for word in words_beginning(keyword) if len(word) == len(keyword) + 1)
    return {w[-1] for w in longer if not uses_of(keyword, brief.vocabulary.segmenter.words(w))}
