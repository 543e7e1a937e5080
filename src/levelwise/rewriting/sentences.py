"""One sentence after another through propose, check, choose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from levelwise.core.loop import propose_check_choose
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.checks import CHECKS, RULES, Original, lost_from
from levelwise.rewriting.swaps import with_plainer_phrases, with_swaps
from levelwise.rewriting.writer import Writer

# Second tries may take in this share of the text so far, and a few sentences more. That bounds
# the time, however often the model fails.
_SHARE_ASKED_AGAIN, _CHARACTERS_TO_SPARE = 0.3, 300


class Outcome(NamedTuple):
    wording: Wording
    """The original's, if no easier one passed."""
    fault: str | None
    """Why it is still too hard."""


class _Easiest:
    def __init__(self) -> None:
        self.chosen: Wording | None = None

    @property
    def satisfied(self) -> bool:
        return self.chosen is not None

    def consider(self, passed: list[Wording]) -> None:
        self.chosen = min(passed, key=lambda own: own.burden, default=None)


class Rewriter:
    def __init__(self, writer: Writer, seed: int, meanwhile: Callable[[], None]) -> None:
        self._writer, self._seed, self._meanwhile = writer, seed, meanwhile
        self._allowance = float(_CHARACTERS_TO_SPARE)

    def rewrite(self, original: Original) -> Outcome:
        """By the tables, and then by the model if it is still hard."""
        self._allowance += _SHARE_ASKED_AGAIN * len(original.wording.line)
        best = original.wording
        # Another seed is to give another rewrite, and the tables always give the same.
        if not self._seed and (by_tables := _by_tables(best)) is not best:
            best = _choose([[by_tables]], RULES, original, []) or best
        if best.is_too_long or self._writer.to_replace(best):
            given, faults = original._replace(wording=best), list[tuple[Wording, str]]()
            if not (draft := _choose(self._drafts(given), CHECKS, given, faults)):
                return Outcome(best, faults[-1][1])
            best = min(draft, best, key=lambda own: own.burden)
        return Outcome(best, "still too long" if best.is_far_too_long else None)

    def _drafts(self, original: Original) -> Iterator[list[Wording]]:
        """The model's rewrite, and if that fails a gentler one, where it could do better."""
        given, writer = original.wording, self._writer
        self._meanwhile()
        # Shown who speaks, the model turns their `these` and `my` into `his`.
        before = "" if original.frame.is_quoted else original.before
        draft = given.audience.read(writer.rewrite(given, before, self._seed))
        yield _and_by_tables(draft)
        lost = lost_from(given, draft) if draft.words else []
        if (lost or given.is_too_long) and self._may_ask_again(given):
            self._meanwhile()
            gentler = writer.rewrite_gently(given, lost, self._seed)
            yield _and_by_tables(given.audience.read(gentler))

    def _may_ask_again(self, wording: Wording) -> bool:
        has_room = len(wording.line) <= self._allowance
        self._allowance -= has_room * len(wording.line)
        return has_room


def _choose(
    rounds: Iterable[list[Wording]],
    checks: Sequence[Callable[[Original, Wording], str | None]],
    original: Original,
    faults: list[tuple[Wording, str]],
) -> Wording | None:
    chooser = _Easiest()
    propose_check_choose(rounds, [partial(own, original) for own in checks], chooser, faults)
    return chooser.chosen


def _by_tables(wording: Wording) -> Wording:
    return with_swaps(with_plainer_phrases(wording))


def _and_by_tables(draft: Wording) -> list[Wording]:
    return list(dict.fromkeys([_by_tables(draft), draft]))
