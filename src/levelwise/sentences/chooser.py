"""Picks the best of the passing sentences, no two of them alike."""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import islice

import regex

from levelwise.languages.examples.draft import Draft
from levelwise.sentences.ranking import Rated

_HINT_WEIGHT = 0.35
# In log odds of being usable. Below this, a better sentence is looked for.
_SURE_ODDS = 0.8
# Of both sentences' words together, and of the shorter one's in the same order.
_MOST_SHARED, _MOST_SHARED_IN_ORDER = 0.5, 0.6
_OPENING_WORDS = 2
_BLANK = "_"
# A Chinese phrase may be cut as one word, so its characters are compared.
_UNIT = regex.compile(r"\p{Han}|\P{Han}+")


def frame(draft: Draft) -> list[str]:
    """The sentence's words without its keywords. All names and pronouns count as one word."""
    return [_BLANK if s.role == "keyword" else s.form for s in draft.spots if s.role != "mark"]


def are_alike(first: list[str], second: list[str]) -> bool:
    units = _units(first), _units(second)
    in_order = sum(own.size for own in SequenceMatcher(None, *units).get_matching_blocks())
    words, others = (set(own) - {_BLANK} for own in units)
    shares_words = len(words & others) > _MOST_SHARED * len(words | others)
    return shares_words or in_order > _MOST_SHARED_IN_ORDER * min(map(len, units))


def _units(words: list[str]) -> list[str]:
    return [unit for word in words for unit in _UNIT.findall(word)]


class VariedSentences:
    def __init__(
        self,
        count: int,
        veto: Callable[[Draft], str | None] | None = None,
        least_odds: float = 0.0,
    ) -> None:
        """`veto` is a check that costs too much to run on a sentence that would not be chosen.

        A sentence below `least_odds` is doubtful.
        """
        self.count, self._veto, self.least_odds = count, veto, least_odds
        self.vetoes: dict[str, str | None] = {}
        """By the sentence's text."""
        self._passed: list[Rated] = []
        self.chosen: list[Rated] = []

    @property
    def sure(self) -> int:
        return sum(own.odds >= _SURE_ODDS for own in self.chosen)

    @property
    def satisfied(self) -> bool:
        return self.sure == self.count

    @property
    def best_doubtful(self) -> list[Rated]:
        return list(islice((own for own in self._passed if self._escapes_veto(own.draft)), 1))

    def consider(self, passed: list[Rated]) -> None:
        self._passed = sorted(self._passed + passed, key=_preference, reverse=True)
        self.chosen = []
        frames: list[list[str]] = []
        for rated in (own for own in self._passed if own.odds >= self.least_odds):
            own = frame(rated.draft)
            same_opening = sum(own[:_OPENING_WORDS] == other[:_OPENING_WORDS] for other in frames)
            is_new = same_opening < 2 and not any(are_alike(own, other) for other in frames)
            if is_new and len(self.chosen) < self.count and self._escapes_veto(rated.draft):
                self.chosen.append(rated)
                frames.append(own)

    def _escapes_veto(self, draft: Draft) -> bool:
        if draft.text not in self.vetoes:
            self.vetoes[draft.text] = self._veto(draft) if self._veto else None
        return not self.vetoes[draft.text]


def _preference(rated: Rated) -> tuple[bool, float]:
    """The sure ones first, and of those the ones that tell most about their keywords."""
    return rated.odds >= _SURE_ODDS, rated.odds + _HINT_WEIGHT * rated.hint
