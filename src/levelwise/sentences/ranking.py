"""How likely a teacher is to print a sentence unchanged, by the critic and the proofreader."""

from collections.abc import Sequence
from typing import NamedTuple

from levelwise.core.regression import Features, Regression
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.critic import load_critic
from levelwise.sentences.proofreading import Proofreader, Reading

# Five words and a full stop.
_SHORTEST_IN_SPOTS = 6


class Rated(NamedTuple):
    draft: Draft
    odds: float
    """The log odds that it is usable."""
    critic_odds: float = 0.0
    """The same, by the critic alone."""
    reading: Reading = Reading()


class Rater:
    def __init__(self, brief: Brief) -> None:
        assert brief.language.sentence_models
        self._brief, self._critic = brief, find_model(brief.language.sentence_models.critic)
        self._ranking = Regression.shipped(f"sentence-ranking-{brief.language.code}")
        self.proofreader = Proofreader(brief.language)
        self.models = [*self._critic.signatures, *self.proofreader.model.signatures]

    def criticise(self, drafts: Sequence[Draft]) -> dict[Draft, float]:
        odds = load_critic(self._critic).log_odds([draft.plain for draft in drafts])
        return dict(zip(drafts, odds, strict=True))

    def rate(self, criticised: dict[Draft, float], *, to_the_end: bool = False) -> list[Rated]:
        rated = []
        readings = self.proofreader.read(list(criticised), to_the_end=to_the_end)
        for (draft, critic_odds), reading in zip(criticised.items(), readings, strict=True):
            odds = self._ranking.log_odds(self.features(draft, critic_odds, reading))
            rated.append(Rated(draft, odds, critic_odds, reading))
        return rated

    def fault(self, rated: Rated) -> str | None:
        return self.proofreader.fault(rated.reading)

    def features(self, draft: Draft, critic_odds: float, reading: Reading) -> Features:
        # Every word is a chance to go wrong, but a length that was asked for is no fault.
        further_words = draft.length - self._brief.fewest_words
        return {
            "critic_odds": critic_odds,
            "fluency": reading.fluency,
            "hint": reading.hint,
            "keyword_fit": reading.keyword_fit,
            "fit": reading.fit,
            "worst_function_word": reading.worst_function_word,
            "surprise": -reading.likelihood * (_SHORTEST_IN_SPOTS + further_words),
            **self._brief.features(draft),
        }
