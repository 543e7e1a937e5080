"""Where each word of a text went when the text was edited."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from typing import NamedTuple

import regex

_TOKEN = regex.compile(r"\p{Han}|[^\W\p{Han}]+|\S")
_SENTENCE_ENDS = frozenset(".!?。！？")
# Comparing takes time by the square of this. A longer stretch that differs counts as rewritten.
_MOST_COMPARED = 4000


class Moved(NamedTuple):
    start: int
    end: int
    is_exact: bool
    """Each end is at a word that stayed, or next to one."""


class Alignment:
    def __init__(self, old: str, new: str) -> None:
        before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
        self._old_starts, self._old_ends = [t.start() for t in before], [t.end() for t in before]
        self._new = [token.span() for token in after]
        self._moves = dict(_token_moves([t[0] for t in before], [t[0] for t in after]))
        self.kept_share = len(self._moves) / max(len(before), 1)
        # The two ends of a text always stay.
        self._moves |= {-1: -1, len(before): len(after)}
        self._kept = sorted(self._moves)

    def moved(self, start: int, end: int) -> Moved | None:
        """The span of what is now in this one's place, unless nothing is."""
        first, last = bisect_right(self._old_ends, start), bisect_left(self._old_starts, end) - 1
        if start >= end or first > last:
            return None
        before = self._kept[bisect_right(self._kept, first) - 1]
        after = self._kept[bisect_left(self._kept, last)]
        new_first = self._moves[before] + (before < first)
        new_last = self._moves[after] - (after > last)
        if new_first > new_last:
            return None
        # A span may begin or end inside a word.
        inset = max(start - self._old_starts[first], 0) * (before == first)
        outset = max(self._old_ends[last] - end, 0) * (after == last)
        is_exact = before >= first - 1 and after <= last + 1
        return Moved(self._new[new_first][0] + inset, self._new[new_last][1] - outset, is_exact)


def _token_moves(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    """Whole sentences first, which is quick, and then the words of those that differ."""
    (old_cuts, old_sentences), (new_cuts, new_sentences) = _sentences(old), _sentences(new)
    ends = len(old_sentences), len(new_sentences)
    same = [(-1, -1), *_moves(old_sentences, new_sentences), ends]
    for (old_last, new_last), (old_next, new_next) in pairwise(same):
        old_at, new_at = old_cuts[old_last + 1], new_cuts[new_last + 1]
        between = _moves(old[old_at : old_cuts[old_next]], new[new_at : new_cuts[new_next]])
        yield from ((old_at + i, new_at + j) for i, j in between)
        if old_next < len(old_sentences):
            steps = range(len(old_sentences[old_next]))
            yield from ((old_cuts[old_next] + n, new_cuts[new_next] + n) for n in steps)


def _sentences(tokens: list[str]) -> tuple[list[int], list[tuple[str, ...]]]:
    ends = (at + 1 for at, token in enumerate(tokens) if token in _SENTENCE_ENDS)
    cuts = sorted({0, *ends, len(tokens)})
    return cuts, [tuple(tokens[start:end]) for start, end in pairwise(cuts)]


def _moves(old: Sequence[object], new: Sequence[object]) -> Iterator[tuple[int, int]]:
    head = _same_opening(old, new)
    tail = _same_opening(old[head:][::-1], new[head:][::-1])
    middles = old[head : len(old) - tail], new[head : len(new) - tail]
    yield from ((at, at) for at in range(head))
    if all(middles) and max(map(len, middles)) <= _MOST_COMPARED:
        for i, j, size in SequenceMatcher(None, *middles).get_matching_blocks():
            yield from ((head + i + n, head + j + n) for n in range(size))
    yield from ((len(old) - n, len(new) - n) for n in range(tail, 0, -1))


def _same_opening(old: Sequence[object], new: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(old, new, strict=False))))
