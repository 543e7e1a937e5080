"""What the experiment needs of a language. A word's level depends on its form alone."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Protocol

from levelwise.languages.grading.word_list import Grade


class Lexis(Hashable, Protocol):
    scale: Sequence[str]
    pronouns: frozenset[str]
    stock_names: Mapping[str, Sequence[str]]
    """The names that corpora overuse, and what can stand in for each."""

    def entries(self) -> dict[str, str]:
        """The list's single words, with their levels."""

    def clean(self, sentence: str) -> str | None:
        """None unless it is a whole sentence in the language's own characters."""

    def split(self, sentence: str) -> list[str]:
        """Words and marks, in lower case."""

    def join(self, words: Sequence[str]) -> str: ...

    def grade(self, word: str) -> Grade: ...

    def is_content(self, word: str) -> bool: ...

    def as_keyword(self, word: str) -> str:
        """The form in which a teacher would ask for it."""

    def syntax(self, sentence: str) -> str | None: ...

    def part_of_speech(self, keyword: str, sentence: str) -> str | None:
        """As the product's checks see it. None for a phrase."""

    def is_unfit(self, sentence: str) -> bool: ...
