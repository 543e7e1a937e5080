"""What a kind of task is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args
from zlib import crc32

from pydantic import Field

from levelwise.core.limits import MAX_EXERCISE_ITEMS
from levelwise.core.results import Editable
from levelwise.core.shapes import Shape
from levelwise.languages.protocol import Language
from levelwise.tasks.material import Material

Item = TypeVar("Item", bound=Editable)
# Given an item, the task's other items and the material, it says what is wrong, to a teacher.
Rule = Callable[[Item, Sequence[Item], Material], str | None]
# A sheet's text; its words' example sentences; or, as pairs, its words' meanings.
Source = Literal["text", "sentences", "meanings"]
Id = Annotated[
    str | None, Field(description="Keep it when editing: Anki then updates a card and adds none.")
]
USUAL_ITEMS = 5


def new_id(content: str) -> str:
    return f"{crc32(content.encode()):08x}"


class Task(Editable):
    """A task as it is saved. A kind narrows both fields."""

    kind: str
    items: list[Any]


@dataclass
class Picks(Generic[Item]):
    """The chooser. A kind proposes its best first, so it takes what passes until it has enough."""

    count: int
    beside: Sequence[Item] = ()
    """The items that the task has already."""
    replaces: Item | None = None
    show: Callable[[Sequence[Item]], None] = lambda so_far: None
    """For a slow kind to show items on the growing sheet."""
    chosen: list[Item] = field(default_factory=list)

    @property
    def others(self) -> list[Item]:
        return [*self.beside, *self.chosen]

    def consider(self, passed: list[Item]) -> None:
        self.chosen += passed

    @property
    def satisfied(self) -> bool:
        return len(self.chosen) == self.count


@dataclass(frozen=True, eq=False, kw_only=True)
class Kind(Generic[Item]):
    saved: type[Task]
    shape: Shape
    label: str
    """What a teacher calls the kind."""
    noun: str
    """And one of its items."""
    heading: str
    instruction: str
    alone: str = "{}"
    """How a quiz or a card, which has no heading above it, puts an item's prompt."""
    together: str | None = None
    """How a quiz asks for all of a task's pairs at once. By default, by the heading."""
    place: int
    """A lower one is made and printed earlier."""
    made_from: Source
    propose: Callable[[Material, Picks[Item]], Iterable[Item]]
    """Each item is checked, and perhaps picked, before the next is asked for."""
    rules: Sequence[Rule[Item]] = ()
    """Cheap ones first, since a new item is dropped at its first fault."""
    after_an_edit: Callable[[Item, Material], Iterable[str]] = lambda item, material: ()
    """The faults that `propose` never has, so that only a teacher's edit is searched for them."""
    suits: Callable[[Language], bool] = lambda language: True
    usual: int = USUAL_ITEMS
    """How many items a sheet has unless it is told."""
    most: int = MAX_EXERCISE_ITEMS

    @property
    def name(self) -> str:
        return str(self.saved.model_fields["kind"].default)

    @property
    def item_model(self) -> type[Item]:
        model: type[Item] = get_args(self.saved.model_fields["items"].annotation)[0]
        return model

    @property
    def fields(self) -> list[str]:
        return list(self.item_model.model_fields)

    def text_of(self, item: Item) -> str:
        return self.shape.ask(item).text

    def obstacle(self, material: Material) -> str | None:
        """Why it can be neither made nor checked."""
        if self.made_from == "text" and not material.text.sentences:
            return "The sheet has no text, and this task needs one."
        if not self.suits(material.language):
            return f"This task cannot be made or checked in {material.language.name}."
        return None
