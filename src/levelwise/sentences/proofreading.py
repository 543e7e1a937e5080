"""Grammar and sense, judged by a model that never saw the prompt.

Each word is hidden in turn. A word that the proofreader cannot restore does not belong where it
stands; a keyword that it can restore is one that the other words hint at.
"""

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from levelwise.languages.examples.draft import Draft, Spot
from levelwise.models.catalogue import Model
from levelwise.models.encoders.masked import Blank, load_masked

# What stands for the other words' fit in a sentence of keywords alone.
_GOOD_FIT = 5.0

_Scores = dict[Spot, float]


class Proofreading(NamedTuple):
    """The limits are in log-probability, set on requests that the benchmarks do not use."""

    model: Model
    log_frequency: Callable[[str], float]
    least_fluency: float
    least_function_word: float
    least_keyword_fit: float
    least_mean_fit: float = -inf

    def check(self, drafts: Sequence[Draft]) -> list[str | None]:
        """A keyword that does not fit is the commonest fault, so the keywords are read first."""
        keywords = self._read_keywords(drafts)
        fitting = [at for at, d in enumerate(drafts) if d.keyword_fit >= self.least_keyword_fit]
        self._read_others([drafts[at] for at in fitting], [keywords[at] for at in fitting])
        return list(map(self._verdict, drafts))

    def measure(self, drafts: Sequence[Draft]) -> None:
        """Give every draft all of its scores, whatever its faults."""
        self._read_others(drafts, self._read_keywords(drafts))

    def fit(self, before: str, word: str, after: str) -> float:
        """How much likelier the sentence makes a word than it is anywhere: rarity is no fault."""
        blank = Blank(before + word + after, len(before), len(before + word))
        return load_masked(self.model).restore([blank])[0] - self.log_frequency(word)

    def _read_keywords(self, drafts: Sequence[Draft]) -> list[_Scores]:
        keywords = self._restore(drafts, keywords=True)
        for draft, scores in zip(drafts, keywords, strict=True):
            draft.hint = fmean(scores.values())
            draft.keyword_fit = min(self._fits(draft, scores).values())
        return keywords

    def _read_others(self, drafts: Sequence[Draft], keywords: Sequence[_Scores]) -> None:
        rest = self._restore(drafts, keywords=False)
        for draft, known, scores in zip(drafts, keywords, rest, strict=True):
            others = {spot: score for spot, score in scores.items() if spot.role != "name"}
            fits = [fit for spot, fit in self._fits(draft, others).items() if spot.role != "mark"]
            draft.likelihood = fmean((known | scores).values())
            draft.fluency = fmean(others.values() or [0.0])
            draft.fit = fmean(fits or [_GOOD_FIT])
            draft.worst_function_word = min(
                (score for spot, score in others.items() if spot.role != "content"), default=0.0
            )

    def _restore(self, drafts: Sequence[Draft], *, keywords: bool) -> list[_Scores]:
        spots = [[s for s in draft.spots if (s.role == "keyword") == keywords] for draft in drafts]
        pairs = zip(drafts, spots, strict=True)
        blanks = [Blank(draft.plain, spot.start, spot.end) for draft, own in pairs for spot in own]
        scores = iter(load_masked(self.model).restore(blanks))
        return [{spot: next(scores) for spot in own} for own in spots]

    def _fits(self, draft: Draft, scores: _Scores) -> _Scores:
        return {
            spot: score - self.log_frequency(draft.plain[spot.start : spot.end])
            for spot, score in scores.items()
        }

    def _verdict(self, draft: Draft) -> str | None:
        if draft.keyword_fit < self.least_keyword_fit:
            return "a keyword does not fit"
        if draft.worst_function_word < self.least_function_word:
            return "ungrammatical"
        is_sensible = draft.fluency >= self.least_fluency and draft.fit >= self.least_mean_fit
        return None if is_sensible else "makes no sense"
