"""Which of the drafts that keep the rules are proofread.

The proofreader runs once for each word, the critic once for each sentence. So only a few of the
critic's favourites are read, and of a round's many near-duplicates only one.
"""

from collections import Counter
from math import inf

from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.sentences.chooser import VariedSentences, are_alike, frame
from levelwise.sentences.ranking import Rated, Rater

# Of a round's drafts, beyond the number that is wanted.
_SPARE = 2


class Shortlist:
    """It stands between the rules and the chooser."""

    def __init__(self, brief: Brief, chooser: VariedSentences) -> None:
        self._rater = Rater(brief) if brief.language.sentence_models else None
        self._chooser = chooser
        self.models = self._rater.models if self._rater else []
        self.rejections: Counter[str] = Counter()

    @property
    def satisfied(self) -> bool:
        return self._chooser.satisfied

    def consider(self, passed: list[Draft]) -> None:
        if not self._rater:
            # Nothing casts doubt on them, so the language model's verdict alone decides.
            self._chooser.consider([Rated(draft, odds=inf) for draft in passed])
            return
        odds = self._rater.criticise(passed)
        rated = [self._rater.rate(draft, odds[draft]) for draft in self._favourites(odds)]
        self._chooser.consider(rated)
        odds |= {own.draft: own.odds for own in rated}
        least = self._chooser.least_odds
        self.rejections.update("doubtful" for own in odds.values() if own < least)

    def _favourites(self, odds: dict[Draft, float]) -> list[Draft]:
        """With nothing chosen yet, the best is read even if it is doubtful: it may be asked for."""
        chooser, best_first = self._chooser, sorted(odds, key=odds.__getitem__, reverse=True)
        frames = [frame(own.draft) for own in chooser.chosen]
        favourites = []
        # The proofreader seldom raises the critic's odds.
        for draft in (own for own in best_first if odds[own] >= chooser.least_odds):
            if not any(are_alike(frame(draft), other) for other in frames):
                favourites.append(draft)
                frames.append(frame(draft))
        if favourites or chooser.chosen:
            return favourites[: chooser.count + _SPARE]
        return best_first[:1]
