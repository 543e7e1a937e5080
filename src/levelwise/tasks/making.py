"""Any kind's items through the loop, and an edited one through the same rules."""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from levelwise.core.loop import Check, each, propose_check_choose
from levelwise.tasks.kind import Item, Kind, Picks, Rule
from levelwise.tasks.material import Material


def make_items(kind: Kind[Item], material: Material, picks: Picks[Item]) -> list[Item]:
    """In the text's order if they have places there, and else shuffled."""

    def rounds() -> Iterator[list[Item]]:
        # One at a time, since an item is checked against those that were picked before it.
        for item in kind.propose(material, picks):
            material.meanwhile()
            yield [item]

    def check(rule: Rule[Item]) -> Check[Item]:
        return each(lambda item: rule(item, picks.others, material))

    propose_check_choose(rounds(), list(map(check, _rules(kind))), picks, [])
    shuffled = random.Random(material.request.seed).sample(picks.chosen, len(picks.chosen))
    return sorted(shuffled, key=_place_in_text)


def edit_faults(
    kind: Kind[Item], item: Item, others: Sequence[Item], material: Material
) -> list[str]:
    if obstacle := kind.obstacle(material):
        return [obstacle]
    faults = filter(None, (rule(item, others, material) for rule in _rules(kind)))
    return [*faults, *kind.after_an_edit(item, material)]


def _rules(kind: Kind[Item]) -> list[Rule[Item]]:
    return [partial(_is_printed_once, kind), *kind.rules]


def _is_printed_once(
    kind: Kind[Item], item: Item, others: Sequence[Item], material: Material
) -> str | None:
    printed = {*material.printed, *map(kind.text_of, others)}
    return "It is printed elsewhere on the sheet too." if kind.text_of(item) in printed else None


def _place_in_text(item: object) -> int:
    return getattr(item, "answer_start", None) or getattr(item, "paragraph", None) or 0
