"""Grammar and sense, judged by a model that never saw the prompt.

Each word is hidden in turn. A word that the proofreader cannot restore does not belong where it
stands; a keyword that it can restore is one that the other words hint at.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from levelwise.languages.examples.draft import Draft, Spot
from levelwise.languages.protocol import Language
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.masked import Blank, load_masked

# What stands for the other words' fit in a sentence of keywords alone.
_GOOD_FIT = 5.0

_Scores = dict[Spot, float]


class Reading(NamedTuple):
    """The proofreader's, of one sentence."""

    hint: float = 0.0
    """The keywords' mean log-probability: how well the other words give them away."""
    keyword_fit: float = 0.0
    """How much likelier the sentence makes the keyword that fits it worst than it is anywhere."""
    fit: float = 0.0
    """The same for the other words, on average."""
    likelihood: float = 0.0
    """The mean log-probability of the words and marks."""
    fluency: float = 0.0
    """The same without the keywords and names."""
    worst_function_word: float = 0.0
    """The least log-probability of a function word or a mark."""


class Proofreader:
    def __init__(self, language: Language) -> None:
        assert language.sentence_models
        self._language, self._limits = language, language.sentence_models.proofreading
        self.model = find_model(self._limits.model)

    def read(self, drafts: Sequence[Draft], *, to_the_end: bool = False) -> list[Reading]:
        """A keyword that does not fit is the commonest fault, and the rest is then left unread."""
        keywords = dict(zip(drafts, self._restore(drafts, keywords=True), strict=True))
        readings = {
            draft: Reading(fmean(scores.values()), min(self._fits(draft, scores).values()))
            for draft, scores in keywords.items()
        }
        least = self._limits.least_keyword_fit
        fitting = [own for own in drafts if to_the_end or readings[own].keyword_fit >= least]
        for draft, scores in zip(fitting, self._restore(fitting, keywords=False), strict=True):
            others = {spot: score for spot, score in scores.items() if spot.role != "name"}
            fits = [fit for spot, fit in self._fits(draft, others).items() if spot.role != "mark"]
            small = (score for spot, score in others.items() if spot.role != "content")
            readings[draft] = readings[draft]._replace(
                fit=fmean(fits or [_GOOD_FIT]),
                likelihood=fmean((keywords[draft] | scores).values()),
                fluency=fmean(others.values() or [0.0]),
                worst_function_word=min(small, default=0.0),
            )
        return list(readings.values())

    def fault(self, reading: Reading) -> str | None:
        limits = self._limits
        if reading.keyword_fit < limits.least_keyword_fit:
            return "a keyword does not fit"
        if reading.worst_function_word < limits.least_function_word:
            return "ungrammatical"
        is_sensible = (
            reading.fluency >= limits.least_fluency and reading.fit >= limits.least_mean_fit
        )
        return None if is_sensible else "makes no sense"

    def fit(self, before: str, word: str, after: str) -> float:
        """How much likelier the sentence makes a word than it is anywhere: rarity is no fault."""
        before, word, after = map(self._language.plain, (before, word, after))
        blank = Blank(before + word + after, len(before), len(before + word))
        return load_masked(self.model).restore([blank])[0] - self._language.log_frequency(word)

    def _restore(self, drafts: Sequence[Draft], *, keywords: bool) -> list[_Scores]:
        spots = [[s for s in draft.spots if (s.role == "keyword") == keywords] for draft in drafts]
        pairs = zip(drafts, spots, strict=True)
        blanks = [Blank(draft.plain, spot.start, spot.end) for draft, own in pairs for spot in own]
        scores = iter(load_masked(self.model).restore(blanks))
        return [{spot: next(scores) for spot in own} for own in spots]

    def _fits(self, draft: Draft, scores: _Scores) -> _Scores:
        return {
            spot: score - self._language.log_frequency(draft.plain[spot.start : spot.end])
            for spot, score in scores.items()
        }
