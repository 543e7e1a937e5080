"""Any kind's items through the loop, and an edited one through the same rules."""

import random
from collections.abc import Iterator, Sequence

from levelwise.core.loop import propose_check_choose
from levelwise.tasks.kind import Item, Kind, Picks
from levelwise.tasks.material import Material


def make_items(kind: Kind[Item], material: Material, picks: Picks[Item]) -> list[Item]:
    """In the text's order if they have places there, and else shuffled."""

    def rounds() -> Iterator[list[Item]]:
        # One at a time, since an item is checked against those that were picked before it.
        for item in kind.propose(material, picks):
            material.meanwhile()
            yield [item]

    def fault(item: Item) -> str | None:
        return next(_faults(kind, item, picks.others, material), None)

    propose_check_choose(rounds(), [fault], picks, [])
    shuffled = random.Random(material.request.seed).sample(picks.chosen, len(picks.chosen))
    return sorted(shuffled, key=_place_in_text)


def edit_faults(
    kind: Kind[Item], item: Item, others: Sequence[Item], material: Material
) -> list[str]:
    if obstacle := kind.obstacle(material):
        return [obstacle]
    return [*_faults(kind, item, others, material), *kind.after_an_edit(item, material)]


def _faults(
    kind: Kind[Item], item: Item, others: Sequence[Item], material: Material
) -> Iterator[str]:
    if kind.text_of(item) in {*material.printed, *map(kind.text_of, others)}:
        yield "It is printed elsewhere on the sheet too."
    yield from filter(None, (rule(item, others, material) for rule in kind.rules))


def _place_in_text(item: object) -> int:
    return getattr(item, "answer_start", None) or getattr(item, "paragraph", None) or 0
