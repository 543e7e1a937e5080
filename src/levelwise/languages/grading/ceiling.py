"""The words that may be written for a class: those within its level, and those of its text."""

from collections.abc import Set
from functools import lru_cache
from typing import Self

from wordfreq import top_n_list

from levelwise.core.requests import Request
from levelwise.core.scales import RANK
from levelwise.languages.english.classroom import is_obscene
from levelwise.languages.english.kinds import NUMBER_WORDS
from levelwise.languages.english.morphology import inflections, possible_lemmas
from levelwise.languages.english.readings import readings
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.english.vocabulary import Vocabulary
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.splitting.tokens import SPELLING

_COMMON_WORDS = 25_000
# With no level asked for, a model is still steered away from rare words.
_PLAIN = "B1"


class Ceiling:
    def __init__(
        self, vocabulary: Vocabulary, level: str | None, is_bound: bool, spellings: Set[str]
    ) -> None:
        self.vocabulary, self._level, self._is_bound = vocabulary, level, is_bound
        self._spellings = spellings

    @classmethod
    def for_request(cls, request: Request, spellings: Set[str] = frozenset()) -> Self:
        """`spellings` are the text's words, in lower case."""
        is_bound = bool(request.level or request.word_list)
        return cls(Vocabulary.for_request(request), request.level, is_bound, spellings)

    def above(self, line: str) -> list[str]:
        words = self.vocabulary.words(line, [tag_sentence(line)])[0] if self._is_bound else []
        return [
            word.text
            for word in words
            if is_above(word, self._level)
            and not all(
                map(self._is_in_text, SPELLING.findall(word.text.lower().removesuffix("'s")))
            )
        ]

    def banned(self, passage: str = "") -> frozenset[str]:
        """What a model should not write about this part of the text."""
        hard = _hard_words(self.vocabulary, self._level if self._is_bound else _PLAIN)
        words = set(SPELLING.findall(passage.lower()))
        # `crow` may be how a model begins `crowdfunding`.
        beginnings = {word[:end] for word in words for end in range(3, len(word))}
        return hard.difference(beginnings, *map(forms_of, words))

    def _is_in_text(self, word: str) -> bool:
        return not self._spellings.isdisjoint(forms_of(word))


def forms_of(word: str) -> set[str]:
    return {form for lemma in possible_lemmas(word) for form in inflections(lemma)}


@lru_cache(maxsize=4)
def _hard_words(vocabulary: Vocabulary, level: str | None) -> frozenset[str]:
    def is_hard(word: str) -> bool:
        grade = vocabulary.grade(word, "")
        is_new = grade.estimated if level is None else RANK[grade.level] > RANK[level]
        return (is_new and not grade.known) or is_obscene(word)

    common = top_n_list("en", _COMMON_WORDS)
    words = (own for own in common if len(own) > 2 and own not in NUMBER_WORDS and readings(own))
    return frozenset(filter(is_hard, words))
