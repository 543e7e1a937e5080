"""Grammar and sense, judged by a model that never saw the prompt.

Each word is hidden in turn. A word that the proofreader cannot restore does not belong where it
stands; a keyword that it can restore is one that the other words hint at.
"""

from collections.abc import Sequence
from statistics import fmean

from levelwise.core.regression import Features
from levelwise.languages.examples.draft import Draft, Spot
from levelwise.languages.protocol import Language
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.masked import Blank, load_masked

# What stands for the other words' fit in a sentence of keywords alone.
_GOOD_FIT = 5.0

_Scores = dict[Spot, float]


class Proofreader:
    def __init__(self, language: Language) -> None:
        assert language.sentence_models
        self._language = language
        self.model = find_model(language.sentence_models.proofreading.model)

    def hint(self, draft: Draft) -> float:
        """The keywords' mean log-probability: how well the other words give them away."""
        keywords = [spot for spot in draft.spots if spot.role == "keyword"]
        return fmean(self._restore(draft, keywords).values())

    def read(self, draft: Draft) -> Features:
        """In log-probability. It costs a pass for every word."""
        scores = self._restore(draft, draft.spots)
        keywords = {spot: score for spot, score in scores.items() if spot.role == "keyword"}
        others = {s: score for s, score in scores.items() if s.role not in ("keyword", "name")}
        fits = [fit for spot, fit in self._fits(draft, others).items() if spot.role != "mark"]
        small = (score for spot, score in others.items() if spot.role != "content")
        return {
            "hint": fmean(keywords.values()),
            "keyword_fit": min(self._fits(draft, keywords).values()),
            "fit": fmean(fits or [_GOOD_FIT]),
            "fluency": fmean(others.values() or [0.0]),
            "likelihood": fmean(scores.values()),
            "worst_function_word": min(small, default=0.0),
        }

    def fit(self, before: str, word: str, after: str) -> float:
        """How much likelier the sentence makes a word than it is anywhere: rarity is no fault."""
        before, word, after = map(self._language.plain, (before, word, after))
        blank = Blank(before + word + after, len(before), len(before + word))
        return load_masked(self.model).restore([blank])[0] - self._language.log_frequency(word)

    def _restore(self, draft: Draft, spots: Sequence[Spot]) -> _Scores:
        blanks = [Blank(draft.plain, spot.start, spot.end) for spot in spots]
        return dict(zip(spots, load_masked(self.model).restore(blanks), strict=True))

    def _fits(self, draft: Draft, scores: _Scores) -> _Scores:
        return {
            spot: score - self._language.log_frequency(draft.plain[spot.start : spot.end])
            for spot, score in scores.items()
        }
