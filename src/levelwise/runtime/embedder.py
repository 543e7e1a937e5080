"""Texts as vectors, which lie close together when the texts mean much the same."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from levelwise.runtime.catalogue import Model
from levelwise.runtime.encoder import Encoder, Floats

_LONGEST_INPUT = 128
_REACH = 200  # in characters


class Embedder:
    def __init__(self, model: Model) -> None:
        self._encoder = Encoder(model)
        self._encoder.tokenizer.enable_truncation(_LONGEST_INPUT, stride=_LONGEST_INPUT // 4)

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row of unit length for each text."""
        states = self._encoder.states([self._encoder.tokenizer.encode(text).ids for text in texts])
        means = np.stack([own.mean(axis=0) for own in states])
        units: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return units

    def embed_word(self, text: str, offset: int) -> Floats:
        """The word at this offset, as its sentence colours it."""
        near = max(offset - _REACH, 0)
        encoding = self._encoder.tokenizer.encode(text[near : offset + _REACH])
        # Figures can take a token a character, so the word may lie past the longest input.
        parts = (encoding, *encoding.overflowing)
        part = next((own for own in parts if own.char_to_token(offset - near)), encoding)
        state = self._encoder.states([part.ids])[0][part.char_to_token(offset - near) or 0]
        unit: Floats = state / np.linalg.norm(state)
        return unit


@cache
def load_embedder(model: Model) -> Embedder:
    return Embedder(model)
