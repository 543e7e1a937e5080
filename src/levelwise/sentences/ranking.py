"""How likely a teacher is to print a sentence unchanged, by the critic and the proofreader."""

from collections.abc import Sequence
from typing import NamedTuple

from levelwise.core.regression import Features, Regression
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.critic import load_critic
from levelwise.sentences.proofreading import Proofreader

# Five words and a full stop.
_SHORTEST_IN_SPOTS = 6


class Rated(NamedTuple):
    draft: Draft
    odds: float
    """The log odds that it is usable."""
    hint: float = 0.0
    """The proofreader's."""


class Rater:
    def __init__(self, brief: Brief) -> None:
        models = brief.language.sentence_models
        assert models
        self._brief, self._critic = brief, find_model(models.critic)
        self._ranking = Regression.shipped(models.ranking) if models.ranking else None
        self._proofreader = Proofreader(brief.language)
        self.models = [*self._critic.signatures, *self._proofreader.model.signatures]

    def criticise(self, drafts: Sequence[Draft]) -> dict[Draft, float]:
        odds = load_critic(self._critic).log_odds([draft.plain for draft in drafts])
        return dict(zip(drafts, odds, strict=True))

    def rate(self, draft: Draft, critic_odds: float) -> Rated:
        if not self._ranking:
            return Rated(draft, critic_odds, self._proofreader.hint(draft))
        features = self.features(draft, critic_odds)
        return Rated(draft, self._ranking.log_odds(features), features["hint"])

    def features(self, draft: Draft, critic_odds: float) -> Features:
        reading = self._proofreader.read(draft)
        # Every word is a chance to go wrong, but a length that was asked for is no fault.
        spots = _SHORTEST_IN_SPOTS + draft.length - self._brief.fewest_words
        surprise = -reading.pop("likelihood") * spots
        return {"critic_odds": critic_odds, **reading, "surprise": surprise}
