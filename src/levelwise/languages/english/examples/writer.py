"""Proposes sentences with the untuned SmolLM2, which continues a few examples."""

from collections.abc import Sequence

import numpy as np

from levelwise.languages.english.examples.prompt import build_prompt
from levelwise.models.catalogue import SENTENCE_WRITER
from levelwise.models.sentence_writer.loading import load_causal
from levelwise.sentences.assignment import Assignment
from levelwise.sentences.decoder import decode


class PromptedWriter:
    def __init__(self, assignment: Assignment, rng: np.random.Generator) -> None:
        self.models = [SENTENCE_WRITER.signature]
        self._model = load_causal(SENTENCE_WRITER)
        self._assignment, self._rng = assignment, rng
        self._constraints = assignment.constraints(self._model.tokenizer)

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        bounds = self._assignment.bounds
        branches = self._model.start(build_prompt(self._assignment.labels, bounds, self._rng))
        return decode(branches, self._constraints, bounds.most_words, self._rng, temperature=0.8)
