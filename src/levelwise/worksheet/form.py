"""A worksheet as it is saved. Teachers edit this by hand, so most fields may be left out."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field

from levelwise.core.results import Editable, Exportable, Filled, Question, Shortfall
from levelwise.languages import all_languages
from levelwise.languages.requests import LanguageCode
from levelwise.tasks.entries import Entry
from levelwise.tasks.kind import Id, Task
from levelwise.tasks.kinds import EXERCISES, KINDS, QUESTIONS

# The kinds are found at start, which is too late for a type checker.
if TYPE_CHECKING:
    Exercise = Task
    AnyItem = Editable
else:
    Exercise = reduce(or_, (kind.saved for kind in EXERCISES.values()))
    AnyItem = reduce(or_, (kind.item_model for kind in KINDS.values()), Entry)


class Worksheet(Exportable, Editable):
    id: Id = None
    title: Filled
    lang: LanguageCode = all_languages()[0].code
    level: str | None = None
    """The class's."""
    class_key: str | None = None
    """The saved class that the page made it for. It is never printed."""
    text: str | None
    text_level: str | None = None
    vocabulary: list[Entry]
    exercises: list[Annotated[Exercise, Field(discriminator="kind")]]
    questions: list[Question]
    notes: list[str] = Field(default=[])
    """For the teacher. They are printed with the key."""
    credits: list[str] = Field(default=[])
    shortfall: Shortfall | None

    @property
    def tasks(self) -> list[Task]:
        """The exercises, and then any questions."""
        asked = [QUESTIONS.saved.model_construct(items=self.questions)] if self.questions else []
        return [*self.exercises, *asked]

    def with_tasks(self, tasks: Iterable[Task]) -> Self:
        exercises, questions = [], []
        for task in tasks:
            if task.kind in EXERCISES:
                exercises.append(task)
            else:
                questions += task.items
        return self.model_copy(update={"exercises": exercises, "questions": questions})

    @property
    def texts_of_tasks(self) -> list[str]:
        return [KINDS[task.kind].text_of(item) for task in self.tasks for item in task.items]
