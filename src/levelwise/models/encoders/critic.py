"""An encoder that has learned from reviews which sentences a teacher could print."""

from collections.abc import Sequence
from functools import cache

from levelwise.models.catalogue import Model
from levelwise.models.encoders.body import Encoder

_LONGEST_INPUT = 512


class CriticModel:
    def __init__(self, model: Model) -> None:
        self._encoder = Encoder(model)
        self._encoder.tokenizer.enable_truncation(_LONGEST_INPUT)

    def log_odds(self, sentences: Sequence[str]) -> list[float]:
        """That each is usable."""
        encoder = self._encoder
        states = encoder.states([encoder.tokenizer.encode(text).ids for text in sentences])
        [weight], [bias] = encoder.head["weight"], encoder.head["bias"]
        return [float(own.mean(axis=0) @ weight + bias) for own in states]


@cache
def load_critic(model: Model) -> CriticModel:
    return CriticModel(model)
