"""Texts as vectors, which lie close together when the texts mean much the same."""

from collections.abc import Sequence

import numpy as np

from levelwise.models.encoders.body import Encoder, Floats
from levelwise.models.memory import kept_in_memory


class Embedder(Encoder):
    longest_input = 128

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row of unit length for each text."""
        states = self.states([self.tokenizer.encode(text).ids for text in texts])
        means = np.stack([own.mean(axis=0) for own in states])
        units: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return units


load_embedder = kept_in_memory(Embedder)
