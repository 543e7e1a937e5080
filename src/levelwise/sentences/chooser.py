"""Picks the best of the passing sentences, no two of them alike."""

from collections.abc import Callable
from itertools import islice

import regex

from levelwise.languages.examples.draft import Draft
from levelwise.sentences.ranking import Rated

_HINT_WEIGHT = 0.35
# In log odds of being usable. Below the first, a sentence is doubtful.
# Below the second, a better one is looked for.
_LEAST_ODDS, _SURE_ODDS = 0.0, 0.8
# The proofreader seldom makes up for more than this much of the critic's log odds.
_REACH = 1.0
_MOST_SHARED_WORDS = 0.5
_OPENING_WORDS = 2
_BLANK = "_"
# A Chinese phrase may be cut as one word, so its characters are compared.
_UNIT = regex.compile(r"\p{Han}|\P{Han}+")


def frame(draft: Draft) -> list[str]:
    """The sentence's words without its keywords. All names and pronouns count as one word."""
    return [_BLANK if s.role == "keyword" else s.form for s in draft.spots if s.role != "mark"]


def are_alike(first: list[str], second: list[str]) -> bool:
    words, others = _units(first), _units(second)
    shorter = min(len(first), len(second))
    is_extension = first[: shorter - 1] == second[: shorter - 1]
    return is_extension or len(words & others) > _MOST_SHARED_WORDS * len(words | others)


def _units(words: list[str]) -> set[str]:
    return {unit for word in words for unit in _UNIT.findall(word)} - {_BLANK}


class VariedSentences:
    def __init__(self, count: int, veto: Callable[[Draft], str | None] = lambda _: None) -> None:
        """`veto` is a check that costs too much to run on a sentence that would not be chosen."""
        self._count, self._veto = count, veto
        self.vetoes: dict[str, str | None] = {}
        """By the sentence's text."""
        self._passed: list[Rated] = []
        self.chosen: list[Rated] = []

    @property
    def sure(self) -> int:
        return sum(own.odds >= _SURE_ODDS for own in self.chosen)

    @property
    def satisfied(self) -> bool:
        return self.sure == self._count

    def might_choose(self, critic_odds: float) -> bool:
        if not self._passed:
            return True
        is_full = len(self.chosen) == self._count
        to_beat = min(own.critic_odds for own in self.chosen) if is_full else _LEAST_ODDS
        return critic_odds + _REACH >= to_beat

    @property
    def best_doubtful(self) -> list[Rated]:
        return list(islice((own for own in self._passed if self._escapes_veto(own.draft)), 1))

    def consider(self, passed: list[Rated]) -> None:
        self._passed = sorted(self._passed + passed, key=_preference, reverse=True)
        self.chosen = []
        frames: list[list[str]] = []
        for rated in (own for own in self._passed if own.odds >= _LEAST_ODDS):
            own = frame(rated.draft)
            same_opening = sum(own[:_OPENING_WORDS] == other[:_OPENING_WORDS] for other in frames)
            is_new = same_opening < 2 and not any(are_alike(own, other) for other in frames)
            if is_new and len(self.chosen) < self._count and self._escapes_veto(rated.draft):
                self.chosen.append(rated)
                frames.append(own)

    def _escapes_veto(self, draft: Draft) -> bool:
        if draft.text not in self.vetoes:
            self.vetoes[draft.text] = self._veto(draft)
        return not self.vetoes[draft.text]


def _preference(rated: Rated) -> tuple[bool, float]:
    """The sure ones first, and of those the ones that tell most about their keywords."""
    return rated.odds >= _SURE_ODDS, rated.odds + _HINT_WEIGHT * rated.reading.hint
