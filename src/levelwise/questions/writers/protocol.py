"""What the search asks of a writer."""

from collections.abc import Callable, Iterator
from typing import Protocol

from levelwise.core.results import Difficulty
from levelwise.questions.answer import Answer
from levelwise.questions.draft import Draft


class Writer(Protocol):
    """`attempt` counts from 0, and a later one gives other questions. All of it is lazy."""

    models: list[str]

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        """`is_free` says whether an answer may still be asked about."""

    def for_answer(
        self, answer: Answer, difficulty: Difficulty, attempt: int
    ) -> Iterator[Draft]: ...

    def harder(self, draft: Draft, attempt: int) -> Iterator[Draft]:
        """For the same answer, with fewer hints."""
