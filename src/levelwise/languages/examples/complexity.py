"""Complexity ids: 0 for a mark, a word's level from 1 up, and one more for a word on no list."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, Self

import regex

from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.grading.word_list import Grade

_LAST_WORD = regex.compile(r"(?r)[\p{Latin}\d](?:['-]?[\p{Latin}\d])*\Z")
_LONGEST_CHINESE_WORD = 4


class Complexity(NamedTuple):
    scale: Sequence[str]
    listed_level: Callable[[str], str | None]

    @classmethod
    def by_grades(cls, scale: Sequence[str], grade: Callable[[str], Grade]) -> Self:
        def listed_level(word: str) -> str | None:
            return None if grade(word).estimated else grade(word).level

        return cls(scale, cache(listed_level))

    @classmethod
    def in_vocabulary(cls, vocabulary: Vocabulary) -> Self:
        return cls.by_grades(vocabulary.language.scale, lambda word: vocabulary.grade(word.lower()))

    @property
    def unlisted(self) -> int:
        return len(self.scale) + 1

    def of_word(self, word: str) -> int:
        if not word[:1].isalnum():
            return 0
        level = self.listed_level(word)
        return self.scale.index(level) + 1 if level else self.unlisted

    def of_last_piece(self, text: str) -> int:
        """By the text so far alone. The finished word's level would leak what comes next.

        In Chinese, where nothing marks a word's start, the longest listed ending counts.
        """
        if word := _LAST_WORD.search(text):
            return self.of_word(word[0])
        endings = (text[-length:] for length in range(_LONGEST_CHINESE_WORD, 1, -1))
        listed = (word for word in endings if word.isalpha() and self.listed_level(word))
        return self.of_word(next(listed, text[-1:]))
