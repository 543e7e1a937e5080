"""Chunks into the words that a list grades.

jieba leaves 我的 and 看完 whole, though a learner knows their parts. Splitting every unlisted chunk
would pass 花生, peanut, as 花 and 生. So a chunk that the dictionary holds is split only where its
meaning follows from its parts by a regular pattern.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from levelwise.languages.chinese.cedict import is_word
from levelwise.languages.chinese.chunks import Chunk, Chunker
from levelwise.languages.chinese.hsk import zipf
from levelwise.languages.chinese.names import (
    NAME_TAGS,
    SURNAMES,
    TITLES,
    is_name,
    starts_like_a_name,
)
from levelwise.languages.chinese.patterns import NUMBER, REGULAR
from levelwise.languages.splitting.tokens import Tagged

_LONGEST_PIECE = 8


class Segmenter:
    def __init__(self, is_listed: Callable[[str], bool], whole: Iterable[str]) -> None:
        self._is_listed = is_listed
        self._chunker = Chunker(whole)
        self._pieces = lru_cache(maxsize=200_000)(self._split)

    def words(self, text: str, start: int = 0, end: int | None = None) -> list[Tagged]:
        """With the marks. A name is tagged `nr`, and a number `m`."""
        words: list[Chunk] = []
        for chunk in self._chunker.chunks(text, start, end):
            at = 0
            for form, tag in self._pieces(chunk.form, chunk.tag):
                words.append(Chunk(form, tag, chunk.places[at : at + len(form)]))
                at += len(form)
        return [Tagged(own.form, own.start, own.end, own.tag) for own in _joined(words)]

    def _split(self, form: str, tag: str) -> tuple[tuple[str, str], ...]:
        if tag == "eng" or not form[0].isalnum():
            return ((form, tag),)
        if NUMBER.fullmatch(form) and not (len(form) > 1 and self._is_idiomatic(form)):
            return ((form, "m"),)
        pieces = [form] if self._is_listed(form) else self._parts(form, tag)
        if len(pieces) > 1:
            return tuple(word for p in pieces for word in self._pieces(p, self._chunker.tag(p)))
        if not self._is_listed(form) and is_name(form, tag):
            return ((form, "nr"),)
        return ((form, "n" if tag.startswith(NAME_TAGS) else "d" if tag == "m" else tag),)

    def _is_idiomatic(self, numerals: str) -> bool:
        """千万 is also `by all means`, but 第二 and 十一 are only numbers."""
        return self._is_listed(numerals) and numerals[0] != "第"

    def _parts(self, form: str, tag: str) -> list[str]:
        for match in filter(None, (pattern.fullmatch(form) for pattern in REGULAR)):
            if all(map(self._is_piece, parts := list(filter(None, match.groups())))):
                return parts
        if is_word(form):
            is_phrase = tag not in ("i", "j") and not is_name(form, tag)
            pieces = self._fewest(form, lambda piece: len(piece) > 1 and self._is_listed(piece))
            return pieces if is_phrase else [form]
        pieces = self._fewest(form, self._is_piece)
        is_plain = 1 < len(pieces) < len(form) and all(map(self._is_listed, pieces))
        if tag.startswith("nr") and starts_like_a_name(form) and not is_plain:
            return [form[0], form[1:]] if form[1:] in TITLES else [form]
        if len(pieces) == 1 and not tag.startswith(NAME_TAGS):
            return self._fewest(form, lambda piece: len(piece) == 1 or self._is_piece(piece))
        return pieces

    def _is_piece(self, piece: str) -> bool:
        is_entry = len(piece) > 1 and is_word(piece)
        return self._is_listed(piece) or is_entry or bool(NUMBER.fullmatch(piece))

    def _fewest(self, form: str, is_piece: Callable[[str], bool]) -> list[str]:
        """The form as two or more pieces, as few as can be; or whole, if there is no way."""
        best: dict[int, list[str]] = {0: []}
        for stop in range(1, len(form) + 1):
            ways = [
                [*best[start], form[start:stop]]
                for start in range(max(stop - _LONGEST_PIECE, 0), stop)
                if start in best and stop - start < len(form) and is_piece(form[start:stop])
            ]
            if ways:
                best[stop] = min(ways, key=self._cost)
        return best.get(len(form), [form])

    def _cost(self, pieces: list[str]) -> tuple[int, int, float]:
        """Of equally short cuts, that of listed words, and then that of common ones."""
        return len(pieces), -sum(map(self._is_listed, pieces)), -sum(map(zipf, pieces))


def _joined(words: list[Chunk]) -> Iterator[Chunk]:
    """The 儿 of 画儿 belongs to its word, and a surname before a title is a name."""
    for index, word in enumerate(words):
        following = words[index + 1] if index + 1 < len(words) else None
        if word.form == "儿" and index and words[index - 1].is_word:
            continue
        if following and following.form == "儿" and word.is_word:
            yield Chunk(word.form + "儿", word.tag, word.places + following.places)
        elif following and word.form in SURNAMES and following.form in TITLES:
            yield word._replace(tag="nr")
        else:
            yield word
