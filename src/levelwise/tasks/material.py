"""What the exercises are made from."""

from collections.abc import Callable
from typing import NamedTuple

from levelwise.core.results import Question
from levelwise.core.worksheet_requests import WorksheetRequest
from levelwise.models.choice import WriterChoice
from levelwise.worksheet.vocabulary import Taught


class Material(NamedTuple):
    request: WorksheetRequest
    words: list[Taught]
    questions: list[Question]
    printed: set[str]
    """What the exercises hold already. Nothing is printed twice."""
    choice: WriterChoice
    meanwhile: Callable[[], None] = lambda: None
    """For slow work to call often. It may raise to stop the work."""

    def can_spare(self, taught: Taught, sentence: str) -> bool:
        """A word keeps one sentence as its example."""
        free = {own.text for own in taught.sentences} - self.printed
        return sentence in free and len(free) > 1
