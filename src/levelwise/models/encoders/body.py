"""The body of a BERT-like model on CTranslate2, and the weights of the head that sits on it."""

from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from levelwise.models.cache import loading
from levelwise.models.catalogue import Model
from levelwise.models.hardware import engine_options

Floats = NDArray[np.float32]
_BATCH_TOKENS = 1024


class Encoder:
    longest_input: int | None = 512
    """In tokens. Whatever is longer is cut."""

    def __init__(self, model: Model) -> None:
        options = engine_options()
        with loading(model) as folder:
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._body = ctranslate2.Encoder(str(folder), **options)
            has_head = model.architecture != "embedder"
            self.head: dict[str, Any] = load_file(folder / "head.safetensors") if has_head else {}
        self.tokenizer.no_padding()
        if self.longest_input:
            self.tokenizer.enable_truncation(self.longest_input)

    def linear(self, inputs: Floats, layer: str = "") -> Floats:
        """One of the head's layers, named as in `dense.`."""
        outputs: Floats = inputs @ self.head[f"{layer}weight"].T + self.head[f"{layer}bias"]
        return outputs

    def embed_word(self, before: str, word: str, after: str) -> Floats:
        """The word as it is used there, as a vector of unit length."""
        encoding, end = self.tokenizer.encode(before + word + after), len(before + word)
        pieces = [i for i, (a, b) in enumerate(encoding.offsets) if a < end and b > len(before)]
        # What stands before it may be so long that the word is cut off.
        mean = self.states([encoding.ids])[0][pieces or slice(None)].mean(axis=0)
        unit: Floats = mean / np.linalg.norm(mean)
        return unit

    def states(self, inputs: Sequence[list[int]]) -> list[Floats]:
        """The last layer for each input: (tokens, width)."""
        batches: list[list[int]] = []
        for index in sorted(range(len(inputs)), key=lambda index: len(inputs[index])):
            if not batches or (len(batches[-1]) + 1) * len(inputs[index]) > _BATCH_TOKENS:
                batches.append([])
            batches[-1].append(index)
        found = {}
        for batch in batches:
            output = self._body.forward_batch([inputs[index] for index in batch])
            last = np.array(output.last_hidden_state.to_device(ctranslate2.Device.cpu))
            for index, states in zip(batch, last, strict=True):
                found[index] = states[: len(inputs[index])]
        return [found[index] for index in range(len(inputs))]
