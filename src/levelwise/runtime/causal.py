"""A causal language model on PyTorch, for decoding that steers every step."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, DynamicCache
from transformers.utils import logging

from levelwise.runtime.cache import loading
from levelwise.runtime.catalogue import Model
from levelwise.runtime.precision import has_fast_bf16


class CausalModel:
    def __init__(self, model: Model) -> None:
        logging.disable_progress_bar()
        dtype = torch.bfloat16 if has_fast_bf16() else torch.float32
        with loading(model) as folder:
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self.network = AutoModelForCausalLM.from_pretrained(
                folder, dtype=dtype, use_safetensors=True, local_files_only=True
            )

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def start(self, prompt: str) -> "Branches":
        return Branches(self, self.encode(prompt))


class Branches:
    """Many continuations of one prompt, held as a tree in a single key-value cache.

    Each branch attends only to its own ancestors. The prompt is thus stored once, and copying
    or dropping a branch moves a row of a mask instead of the cache.
    """

    def __init__(self, model: CausalModel, prompt: Sequence[int]) -> None:
        self._network = model.network
        self._cache = DynamicCache()
        self._depth = len(prompt)
        self._ancestors = torch.ones(1, len(prompt), dtype=torch.bool)  # (branches, cached)
        with torch.inference_mode():
            output = self._network(torch.tensor([prompt]), cache=self._cache, logits_to_keep=1)
        self.log_probabilities = _normalised(output.logits)
        """For each branch's next token: (branches, vocabulary)."""

    def extend(self, parents: Sequence[int], tokens: Sequence[int]) -> None:
        """Replace the branches with new ones, each a parent and one more token."""
        own = torch.eye(len(tokens), dtype=torch.bool)
        self._ancestors = torch.cat([self._ancestors[list(parents)], own], dim=1)
        with torch.inference_mode():
            output = self._network(
                torch.tensor([tokens]),
                attention_mask=self._ancestors[None, None],  # (batch, heads, branches, cached)
                position_ids=torch.full((1, len(tokens)), self._depth),
                cache=self._cache,
            )
        self._depth += 1
        self.log_probabilities = _normalised(output.logits)


def _normalised(logits: torch.Tensor) -> NDArray[np.float32]:
    return logits[0].float().log_softmax(dim=-1).numpy()


@cache
def load_causal(model: Model) -> CausalModel:
    return CausalModel(model)
