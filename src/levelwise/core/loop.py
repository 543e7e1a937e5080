"""Propose, check, choose: the one path by which an item reaches the user."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

Candidate = TypeVar("Candidate")

# It gives its reason for rejecting a candidate, or None.
Check = Callable[[Candidate], str | None]
# Told how many items are made and how many are wanted, after each round.
Progress = Callable[[int, int], None]


class Chooser(Protocol[Candidate]):
    def consider(self, passed: list[Candidate]) -> None: ...

    @property
    def satisfied(self) -> bool: ...


def propose_check_choose(
    rounds: Iterable[list[Candidate]],
    checks: Sequence[Check[Candidate]],
    chooser: Chooser[Candidate],
    faults: list[tuple[Candidate, str]],
) -> Counter[str]:
    """Take rounds of proposals until the chooser has enough. Returns the rejections by reason.

    Checks run in order on what is left, so cheap ones belong first. Each rejected candidate is
    added to `faults` with its reason, for a writer that can learn from them.
    """
    rejections: Counter[str] = Counter()
    for candidates in rounds:
        for check in checks:
            judged = [(item, check(item)) for item in candidates]
            rejections.update(why for _, why in judged if why)
            faults += [(item, why) for item, why in judged if why]
            candidates = [item for item, why in judged if not why]
        chooser.consider(candidates)
        if chooser.satisfied:
            break
    return rejections


def reasons_against(candidate: Candidate, checks: Sequence[Check[Candidate]]) -> list[str]:
    """The first alone, since a check may count on those before it having passed."""
    return next(([reason] for check in checks if (reason := check(candidate))), [])


def describe_rejections(rejections: Counter[str], what: str = "Drafts were rejected") -> str:
    commonest = "; ".join(f"{reason} ({count})" for reason, count in rejections.most_common(3))
    return f"{what} most often as: {commonest}." if commonest else ""
