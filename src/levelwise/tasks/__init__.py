"""The exercises. A new one is a module here, a model in core/worksheet.py and a line in `KINDS`."""

import random
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from levelwise.core.worksheet import Exercise
from levelwise.tasks import gap_fill, matching, ordering, true_false
from levelwise.tasks.material import Material


class Kind(Protocol):
    EXERCISE: Any

    def candidates(self, material: Material, count: int) -> Iterator[Any]:
        """The best first. They are made only as they are asked for."""

    def faults(self, item: Any, others: Sequence[Any], material: Material) -> Iterator[str]:
        """What is wrong with an item beside the exercise's others, as sentences for a teacher."""


# In the order in which they are printed.
KINDS: dict[str, Kind] = {
    "matching": matching,
    "gap_fill": gap_fill,
    "ordering": ordering,
    "true_false": true_false,
}
# With one item, these would leave nothing to choose from.
_NEED_TWO = ("matching", "gap_fill")


def make_exercise(name: str, material: Material, count: int) -> Exercise | None:
    items = new_items(name, material, count, beside=[])
    if len(items) < 1 + (name in _NEED_TWO):
        material.printed.difference_update(item.text for item in items)
        return None
    random.Random(material.request.seed).shuffle(items)
    items.sort(key=lambda item: getattr(item, "paragraph", None) or 0)
    exercise: Exercise = KINDS[name].EXERCISE(items=items)
    return exercise


def new_items(name: str, material: Material, count: int, *, beside: Sequence[Any]) -> list[Any]:
    items: list[Any] = []
    for item in KINDS[name].candidates(material, count):
        is_new = item.text not in material.printed
        if is_new and not any(KINDS[name].faults(item, [*beside, *items], material)):
            items.append(item)
            material.printed.add(item.text)
        if len(items) == count:
            break
    return items
