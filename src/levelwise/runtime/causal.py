"""A causal language model on PyTorch, for decoding that steers every step."""

from functools import cache
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM
from transformers.utils import logging

from levelwise.networks.tuned_language_model import TunedLanguageModel
from levelwise.runtime.branches import Branches
from levelwise.runtime.cache import loading
from levelwise.runtime.catalogue import Model
from levelwise.runtime.precision import has_fast_bf16


def load_base(model: Model) -> tuple[Any, Tokenizer]:
    """A new copy of the model, as transformers loads it."""
    logging.disable_progress_bar()
    dtype = torch.bfloat16 if has_fast_bf16() else torch.float32
    with loading(model) as folder:
        base = AutoModelForCausalLM.from_pretrained(
            folder, dtype=dtype, use_safetensors=True, local_files_only=True
        )
        return base, Tokenizer.from_file(str(folder / "tokenizer.json"))


class CausalModel:
    def __init__(self, model: Model) -> None:
        base, self.tokenizer = load_base(model)
        self.network = TunedLanguageModel(base, controls=1, levels=None)

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def start(self, prompt: str) -> Branches:
        return Branches(self.network, self.encode(prompt))


@cache
def load_causal(model: Model) -> CausalModel:
    return CausalModel(model)
