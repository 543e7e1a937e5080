"""Paragraphs, titles and list items, told apart from lines that were merely wrapped."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

import regex

_LINE = regex.compile(r"([^\n\r\x0b\x0c\x85\u2028\u2029]*)(?:\r\n|[\s\S]|\Z)")
_BULLET = regex.compile(r"\s*(?:[-*•‣▪◦–]|\d{1,2}[.)])\s+")
_FINISHED = regex.compile(r"(?r)[.!?…:。！？：][\"'”’)\]」』）]*\Z")
# A line that stops at one of these has more to say, whatever its length.
_UNFINISHED = regex.compile(
    r"(?r)(?:[,;，、；‐-]|\b(?:an?|the|of|to|in|on|at|by|for|from|with|and|or|but|as|that|is|was"
    r"|Mrs?\.|Ms\.|Dr\.|St\.|Prof\.|Mt\.|[A-Z]\.))\Z"
)
_WIDEST_WRAP = 135
_FIRST_WORD = regex.compile(r"\p{Han}|\S+")
_WIDE = regex.compile(r"[\p{ea=W}\p{ea=F}]")


class Span(NamedTuple):
    start: int
    end: int


def find_blocks(text: str) -> Iterator[Span]:
    """Yield the stretches of the text that no sentence runs out of."""
    lines = (_trim(text, *match.span(1)) for match in _LINE.finditer(text))
    for blank, group in groupby(lines, key=lambda line: line.start == line.end):
        if not blank:
            yield from _split_run(text, list(group))


def _trim(text: str, start: int, end: int) -> Span:
    line = text[start:end].rstrip()
    return Span(start + len(line) - len(line.lstrip()), start + len(line))


def _split_run(text: str, lines: list[Span]) -> Iterator[Span]:
    width = max(_columns(text[line.start : line.end]) for line in lines)
    first = lines[0]
    for line, following in pairwise(lines):
        current, after = text[line.start : line.end], text[following.start : following.end]
        if _ends_block(current, after, width, opens_block=line == first):
            yield _without_bullet(text, first.start, line.end)
            first = following
    yield _without_bullet(text, first.start, lines[-1].end)


def _without_bullet(text: str, start: int, end: int) -> Span:
    bullet = _BULLET.match(text, start, end)
    return Span(bullet.end() if bullet else start, end)


def _ends_block(line: str, following: str, width: int, *, opens_block: bool) -> bool:
    next_word_fitted = _columns(line) + len(_FIRST_WORD.search(following)[0]) < 0.8 * width
    stops_early = next_word_fitted or width > _WIDEST_WRAP
    if _BULLET.match(following):
        return bool(stops_early or _BULLET.match(line) or _FINISHED.search(line))
    if following[0].islower() or _UNFINISHED.search(line):
        return False
    if _FINISHED.search(line):
        return stops_early
    capitalised = all(word[0].isupper() for word in line.split() if len(word) > 3)
    is_title = opens_block and (next_word_fitted or capitalised)
    return is_title or _columns(line) < 0.6 * width


def _columns(line: str) -> int:
    """A Chinese character is as wide as two letters."""
    return len(line) + (0 if line.isascii() else len(_WIDE.findall(line)))
