"""The experiment's words. Unlike the product's, they split at hyphens and `'s`, as answers do."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

import regex

from levelwise.languages.splitting.sentences import split_sentences

_WORD = regex.compile(
    r"(?:\p{L}\.){2,}|\d+(?:[.,:]\d+)+|\w+?(?=n['’]t\b)|n['’]t\b|(?<=\w)['’]s\b|\w+|\S"
)
_LETTERS_OR_DIGITS = regex.compile(r"[\p{L}\p{N}]+")
_PLAIN = str.maketrans("’‘“”", "''\"\"")
_CLOSE_UP = regex.compile(r" (?=[,.;:?!%)\]]|'s\b|n't\b)|(?<=[(\[$£€]) |(?<=s) (?=' )")
_JOINERS = regex.compile(r" ([-–/]) ")
_QUOTED = regex.compile(r'" (.*?) "')


class Passage(NamedTuple):
    words: list[str]
    starts: list[int]
    ends: list[int]
    sentences: list[range]

    def covering(self, start: int, end: int) -> range:
        """The words that these characters touch."""
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    def sentence_of(self, answer: range) -> range:
        """Two sentences or more count as one where the answer runs across them."""
        touched = [s for s in self.sentences if s.start < answer.stop and answer.start < s.stop]
        return range(touched[0].start, touched[-1].stop)


def split_words(text: str) -> list[str]:
    return list(_WORD.findall(text.translate(_PLAIN)))


def join_words(words: Sequence[str]) -> str:
    return str(_QUOTED.sub(r'"\1"', _CLOSE_UP.sub("", _JOINERS.sub(r"\1", " ".join(words)))))


@lru_cache(maxsize=1_000)
def normalised(text: str) -> str:
    """Letters and digits only, so that `Frédéric_Chopin` and `Fr%C3%A9d%C3%A9ric Chopin` agree."""
    folded = unicodedata.normalize("NFKC", unquote(text)).casefold()
    return " ".join(_LETTERS_OR_DIGITS.findall(folded))


@lru_cache(maxsize=25_000)
def split_passage(text: str) -> Passage:
    matches = list(_WORD.finditer(text.translate(_PLAIN)))
    starts = [match.start() for match in matches]
    cuts = {0, len(starts), *(bisect_left(starts, s.start) for s in split_sentences(text))}
    sentences = [range(first, stop) for first, stop in pairwise(sorted(cuts))]
    return Passage([match[0] for match in matches], starts, [m.end() for m in matches], sentences)
