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
        return [self._verdict(draft, [next(scores) for _ in draft.spots]) for draft in drafts]

    def fit(self, before: str, word: str, after: str) -> float:
        """How much likelier the sentence makes a word than it is anywhere: rarity is no fault."""
        blank = Blank(before + word + after, len(before), len(before + word))
        return load_masked(self.model).restore([blank])[0] - self.log_frequency(word)

    def _verdict(self, draft: Draft, scores: list[float]) -> str | None:
        scored = list(zip(draft.spots, scores, strict=True))
        keywords = [(spot, score) for spot, score in scored if spot.role == "keyword"]
        others = [(spot, score) for spot, score in scored if spot.role not in ("keyword", "name")]
        draft.fluency = fmean([score for _, score in others] or [0.0])
        draft.hint = fmean(score for _, score in keywords)
        if any(spot.role != "content" and s < self.least_function_word for spot, s in others):
            return "ungrammatical"
        fits = {s: score - self.log_frequency(draft.plain[s.start : s.end]) for s, score in scored}
        if min(fits[spot] for spot, _ in keywords) < self.least_keyword_fit:
            return "a keyword does not fit"
        mean_fit = fmean([fits[spot] for spot, _ in others if spot.role != "mark"] or [inf])
        is_sensible = draft.fluency >= self.least_fluency and mean_fit >= self.least_mean_fit
        return None if is_sensible else "makes no sense"
