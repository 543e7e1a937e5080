"""Whether a passage implies a statement, contradicts it, or does neither."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from levelwise.models.encoders.body import Encoder
from levelwise.models.memory import kept_in_memory


class Verdict(NamedTuple):
    """Probabilities, in the order of the model's labels."""

    contradicted: float
    implied: float
    unrelated: float


class Entailment(Encoder):
    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
        """Each pair is a passage and a statement."""
        verdicts = []
        for states in self.states([self.tokenizer.encode(*p).ids for p in pairs]):
            hidden = np.tanh(self.linear(states[0], "dense."))
            odds = np.exp(self.linear(hidden, "out_proj."))
            verdicts.append(Verdict(*(odds / odds.sum()).tolist()))
        return verdicts


load_entailment = kept_in_memory(Entailment)
