"""Texts as vectors, which lie close together when the texts mean much the same."""

from collections.abc import Sequence

import numpy as np

from levelwise.models.catalogue import Model
from levelwise.models.encoders.body import Encoder, Floats
from levelwise.models.memory import kept_in_memory

_LONGEST_INPUT = 128


class Embedder:
    def __init__(self, model: Model) -> None:
        self._encoder = Encoder(model, _LONGEST_INPUT)

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row of unit length for each text."""
        states = self._encoder.states([self._encoder.tokenizer.encode(text).ids for text in texts])
        means = np.stack([own.mean(axis=0) for own in states])
        units: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return units


load_embedder = kept_in_memory(Embedder)
