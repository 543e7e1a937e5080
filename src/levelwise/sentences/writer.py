"""Proposes sentences with the untuned SmolLM2, decoding under the brief's constraints."""

import numpy as np

from levelwise.runtime.causal import CausalModel
from levelwise.sentences.brief import Brief
from levelwise.sentences.constraints import Constraints
from levelwise.sentences.decoder import decode
from levelwise.sentences.prompt import build_prompt

_WIDTH = 24


class SentenceWriter:
    def __init__(self, model: CausalModel, brief: Brief, seed: int) -> None:
        self._model = model
        self._brief = brief
        self._constraints = Constraints(brief, model.tokenizer)
        self._rng = np.random.default_rng(seed % 2**64)

    def propose(self) -> list[str]:
        """One round of sentences, the least forced first."""
        branches = self._model.start(build_prompt(self._brief, self._rng))
        decoded = decode(
            branches,
            self._constraints,
            width=_WIDTH,
            most_words=self._brief.most_words,
            rng=self._rng,
        )
        return [item.text for item in sorted(decoded, key=lambda item: item.forcing)]
