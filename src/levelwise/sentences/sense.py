"""Grammar and sense, judged by a model that never saw the prompt.

Each word is hidden in turn. A word that the proofreader cannot restore does not belong where it
stands; a keyword that it can restore is one that the other words hint at.
"""

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from levelwise.runtime.catalogue import Model
from levelwise.runtime.masked import Blank, load_masked
from levelwise.sentences.draft import Draft

# What stands for the other words' fit in a sentence of keywords alone.
_GOOD_FIT = 5.0


class Proofreading(NamedTuple):
    """The limits are in log-probability, set on requests that the benchmarks do not use."""

    model: Model
    log_frequency: Callable[[str], float]
    least_fluency: float
    least_function_word: float
    least_keyword_fit: float
    least_mean_fit: float = -inf

    def check(self, drafts: Sequence[Draft]) -> list[str | None]:
        blanks = [Blank(d.plain, spot.start, spot.end) for d in drafts for spot in d.spots]
        scores = iter(load_masked(self.model).restore(blanks))
        for draft in drafts:
            self._measure(draft, [next(scores) for _ in draft.spots])
        return list(map(self._verdict, drafts))

    def fit(self, before: str, word: str, after: str) -> float:
        """How much likelier the sentence makes a word than it is anywhere: rarity is no fault."""
        blank = Blank(before + word + after, len(before), len(before + word))
        return load_masked(self.model).restore([blank])[0] - self.log_frequency(word)

    def _measure(self, draft: Draft, scores: list[float]) -> None:
        scored = list(zip(draft.spots, scores, strict=True))
        keywords = [(spot, score) for spot, score in scored if spot.role == "keyword"]
        others = [(spot, score) for spot, score in scored if spot.role not in ("keyword", "name")]
        fits = {s: score - self.log_frequency(draft.plain[s.start : s.end]) for s, score in scored}
        draft.fluency = fmean([score for _, score in others] or [0.0])
        draft.hint = fmean(score for _, score in keywords)
        draft.keyword_fit = min(fits[spot] for spot, _ in keywords)
        draft.fit = fmean([fits[spot] for spot, _ in others if spot.role != "mark"] or [_GOOD_FIT])
        draft.worst_function_word = min(
            (score for spot, score in others if spot.role != "content"), default=0.0
        )

    def _verdict(self, draft: Draft) -> str | None:
        if draft.worst_function_word < self.least_function_word:
            return "ungrammatical"
        if draft.keyword_fit < self.least_keyword_fit:
            return "a keyword does not fit"
        is_sensible = draft.fluency >= self.least_fluency and draft.fit >= self.least_mean_fit
        return None if is_sensible else "makes no sense"
