"""Proposes sentences with a model that was tuned with the complexity embedding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from levelwise.models.sentence_writer.loading import load_tuned
from levelwise.models.trained import Trained
from levelwise.sentences.assignment import Assignment
from levelwise.sentences.continuations import Continuations
from levelwise.sentences.decoder import decode
from levelwise.sentences.pieces import TELLING, PieceMaker, length_mark

_SPREAD_IN_WORDS = 1.5
# A further round is asked for when the likeliest sentences would not do, so each is bolder.
_WARMING, _WARMEST = 0.1, 0.7


class _Habits(NamedTuple):
    """How a writer is best asked: for sentences like its lessons, and for the shorter of them."""

    words: float
    words_per_further_keyword: float
    chances_of_levels: tuple[float, ...]
    chance_of_telling: float
    temperature: float


_HABITS = {
    "en": _Habits(8.5, 0.5, (1, 0.6, 0.3, 0.1, 0, 0), 1, 0.4),
    "zh": _Habits(7.0, 1.0, (1, 0.7, 0.45, 0.2, 0.1, 0, 0), 1, 0.4),
}


class TunedWriter:
    def __init__(self, trained: Trained, assignment: Assignment, rng: np.random.Generator) -> None:
        self.models = [trained.base.signature, trained.signature]
        self._network, tokenizer = load_tuned(trained)
        self._pieces = PieceMaker(tokenizer, self._network.size, assignment.complexity)
        self._assignment, self._rng, self._habits = assignment, rng, _HABITS[assignment.language]
        labels = assignment.cues or assignment.labels
        self._keywords = labels if trained.reads_parts_of_speech else assignment.keywords
        self._temperature = self._habits.temperature
        self._constraints = assignment.constraints(tokenizer)

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        most, temperature = self._assignment.bounds.most_words, self._temperature
        self._temperature = min(temperature + _WARMING, _WARMEST)
        keywords = [str(word) for word in self._rng.permutation(self._keywords)]
        prompt = self._pieces.prompt(keywords, self._controls())
        branches = Continuations(self._network, self._pieces, prompt)
        return decode(branches, self._constraints, most, self._rng, temperature=temperature)

    def _controls(self) -> list[str]:
        """Drawn anew for each round, so that each gives other sentences."""
        bounds, rng = self._assignment.bounds, self._rng
        scale, habits = self._assignment.complexity.scale, self._habits
        levels = [
            level
            for level, chance in zip(scale, habits.chances_of_levels, strict=True)
            if level in bounds.required_levels
            or (level in bounds.allowed_levels and rng.random() < chance)
        ]
        further = habits.words_per_further_keyword * (len(self._keywords) - 1)
        usual = rng.normal(habits.words + further, _SPREAD_IN_WORDS)
        words = int(np.clip(usual, bounds.fewest_words, bounds.most_words))
        marks = [length_mark(words), *filter(None, [bounds.syntax])]
        return [*levels, *marks, *[TELLING] * (rng.random() < habits.chance_of_telling)]
