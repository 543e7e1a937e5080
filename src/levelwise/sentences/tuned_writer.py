"""Proposes sentences with a model that was tuned with the complexity embedding."""

from collections.abc import Sequence

import numpy as np

from levelwise.runtime.causal import load_tuned
from levelwise.runtime.trained import Trained
from levelwise.sentences.assignment import Assignment
from levelwise.sentences.continuations import Continuations
from levelwise.sentences.decoder import decode
from levelwise.sentences.pieces import TELLING, PieceMaker, length_mark

_USUAL_WORDS, _SPREAD = 8.0, 1.5
_TEMPERATURE = 0.6
_CHANCE_OF_A_LEVEL, _CHANCE_OF_TELLING = 0.5, 0.8


class TunedWriter:
    def __init__(self, trained: Trained, assignment: Assignment, rng: np.random.Generator) -> None:
        self.models = [trained.base.signature, trained.signature]
        self._network, tokenizer = load_tuned(trained)
        self._pieces = PieceMaker(tokenizer, self._network.size, assignment.complexity)
        self._assignment, self._rng = assignment, rng
        self._keywords = assignment.labels if trained.reads_parts_of_speech else assignment.keywords
        self._constraints = assignment.constraints(tokenizer)

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        keywords = [str(word) for word in self._rng.permutation(self._keywords)]
        prompt = self._pieces.prompt(keywords, self._controls())
        branches = Continuations(self._network, self._pieces, prompt)
        most = self._assignment.bounds.most_words
        return decode(branches, self._constraints, most, self._rng, temperature=_TEMPERATURE)

    def _controls(self) -> list[str]:
        """Drawn anew for each round, so that each gives other sentences."""
        bounds, rng = self._assignment.bounds, self._rng
        scale = self._assignment.complexity.scale
        levels = [
            level
            for rank, level in enumerate(scale)
            if rank == 0
            or level in bounds.required_levels
            or (level in bounds.allowed_levels and rng.random() < _CHANCE_OF_A_LEVEL / rank**0.5)
        ]
        usual = rng.normal(_USUAL_WORDS + len(self._assignment.keywords) - 1, _SPREAD)
        words = int(np.clip(usual, bounds.fewest_words, bounds.most_words))
        marks = [length_mark(words), *filter(None, [bounds.syntax])]
        return [*levels, *marks, *[TELLING] * (rng.random() < _CHANCE_OF_TELLING)]
