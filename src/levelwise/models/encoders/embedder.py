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

    def embed_word(self, before: str, word: str, after: str) -> Floats:
        """The word as it is used there, in the same space as `embed`."""
        encoding, end = self.tokenizer.encode(before + word + after), len(before + word)
        pieces = [i for i, (a, b) in enumerate(encoding.offsets) if a < end and b > len(before)]
        # What stands before it may be so long that the word is cut off.
        mean = self.states([encoding.ids])[0][pieces or slice(None)].mean(axis=0)
        unit: Floats = mean / np.linalg.norm(mean)
        return unit


load_embedder = kept_in_memory(Embedder)
