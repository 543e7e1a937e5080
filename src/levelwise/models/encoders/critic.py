"""An encoder that has learned from reviews which sentences a teacher could print."""

from collections.abc import Sequence

from levelwise.models.encoders.body import Encoder
from levelwise.models.memory import kept_in_memory


class CriticModel(Encoder):
    def log_odds(self, sentences: Sequence[str]) -> list[float]:
        """That each is usable."""
        states = self.states([self.tokenizer.encode(text).ids for text in sentences])
        return [self.linear(own.mean(axis=0)).item() for own in states]


load_critic = kept_in_memory(CriticModel)
