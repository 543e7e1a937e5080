"""A text's paragraphs as a sheet numbers them."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import regex

from levelwise.core.results import Question
from levelwise.languages.splitting.sentences import Sentence
from levelwise.languages.splitting.tokens import LINE_END_HYPHEN, plain_form

_BROKEN_WORD = regex.compile(rf"\b\p{{L}}++{LINE_END_HYPHEN}\p{{L}}+")
# Such a line leads into speech, a list or the next verse.
_RUNS_ON = regex.compile(r"(?r)[,;:，；：、–—-][\"'”’]*\Z")
_CHINESE_BREAK = regex.compile(r"(?<=\p{ea=W}|\p{ea=F})[^\S\n]*\n\s*(?=\p{ea=W}|\p{ea=F})")


class Paragraph(NamedTuple):
    number: int | None
    """None for a heading."""
    text: str


class Paragraphs:
    def __init__(self, text: str, sentences: Iterable[Sentence]) -> None:
        self._text = text
        self._starts: list[int] = []
        self.all: list[Paragraph] = []
        blocks = [list(own) for _, own in groupby(sentences, lambda s: s.paragraph)]
        has_prose = not all(block[0].is_title for block in blocks)
        for block in blocks:
            line = unwrapped(text[block[0].start : block[-1].end])
            is_heading = block[0].is_title and has_prose and not _RUNS_ON.search(line)
            self._starts += [] if is_heading else [block[0].start]
            self.all.append(Paragraph(None if is_heading else len(self._starts), line))

    @property
    def title(self) -> str | None:
        return self.all[0].text if self.all and self.all[0].number is None else None

    @property
    def count(self) -> int:
        return len(self._starts)

    def number_at(self, offset: int) -> int | None:
        return bisect_right(self._starts, offset) or None

    def number_of(self, question: Question) -> int | None:
        """Editing the text moves its answers, so the nearest use of the answer's words counts."""
        uses = (use.start() for use in regex.finditer(regex.escape(question.answer), self._text))
        nearest = min(uses, key=lambda start: abs(start - question.answer_start), default=None)
        return None if nearest is None else self.number_at(nearest)


def unwrapped(text: str) -> str:
    whole = _BROKEN_WORD.sub(lambda word: plain_form(word[0]), _CHINESE_BREAK.sub("", text))
    return " ".join(whole.replace("\xad", "").split())
