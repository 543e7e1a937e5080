"""Sentences, as offsets into the text."""

from typing import NamedTuple

import regex
import sentencex

from levelwise.text.blocks import find_blocks

_SPACE = regex.compile(r"[\s\p{Cc}]")
_TITLE_AT_END = regex.compile(r"(?r)\b(?:Mrs?|Ms|Dr|Prof|Mt)\.\Z")
_QUOTES = regex.compile('["“”‘]')
_CLOSED = regex.compile(r"(?r)[.!?…][\"'”’)\]\s]*\Z")
_LONGEST_TITLE = 100
_LONGEST_QUOTATION = 200


class Sentence(NamedTuple):
    start: int
    end: int
    paragraph: int
    is_title: bool


def split_sentences(text: str) -> list[Sentence]:
    sentences = []
    for paragraph, block in enumerate(find_blocks(text)):
        # Every replacement keeps the length, so offsets carry over to the text.
        line = _SPACE.sub(" ", text[block.start : block.end])
        spans = _boundaries(line)
        is_title = len(spans) == 1 and len(line) <= _LONGEST_TITLE and not _CLOSED.search(line)
        sentences += [
            Sentence(block.start + start, block.start + end, paragraph, is_title)
            for start, end in spans
        ]
    return sentences


def _boundaries(line: str, *, quoted: bool = False) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for found in sentencex.get_sentence_boundaries("en", line):
        piece = line[found["start_index"] : found["end_index"]]
        start = found["start_index"] + len(piece) - len(piece.lstrip())
        end = found["start_index"] + len(piece.rstrip())
        if start >= end:
            continue
        if spans and line.endswith(" *", *spans[-1]):
            # The mark opens this sentence; it does not close the last one.
            start = spans[-1][1] - 1
            spans[-1] = (spans[-1][0], len(line[:start].rstrip()))
        if spans and _TITLE_AT_END.search(line, *spans[-1]):
            spans[-1] = (spans[-1][0], end)
        elif end - start > _LONGEST_QUOTATION and not quoted and _QUOTES.search(piece):
            # sentencex never splits inside quotes, so a speech or a stray mark swallows many.
            inner = _boundaries(_QUOTES.sub("*", line[start:end]), quoted=True)
            spans += [(start + first, start + last) for first, last in inner]
        else:
            spans.append((start, end))
    return spans
