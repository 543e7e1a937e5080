"""Loads a causal language model into PyTorch."""

import gc
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoConfig
from transformers.utils import logging

from levelwise.core.errors import InputError
from levelwise.models.cache import loading
from levelwise.models.catalogue import Model
from levelwise.models.hardware.precision import has_fast_bf16
from levelwise.models.memory import kept_in_memory
from levelwise.models.sentence_writer.branches import Branches
from levelwise.models.sentence_writer.widened import compute_in_fp32, fastest_linear
from levelwise.models.trained import Trained
from levelwise.networks.adapter import merge_adapter
from levelwise.networks.tuned_language_model import TunedLanguageModel


def load_base(model: Model, *, to_train: bool = True) -> tuple[Any, Tokenizer]:
    """A new copy of the model. Unless it is to be trained, its weights stay as they are stored."""
    logging.disable_progress_bar()
    dtype = torch.float32 if to_train and not has_fast_bf16() else torch.bfloat16
    with loading(model) as folder:
        config = AutoConfig.from_pretrained(folder, local_files_only=True)
        # Read, not mapped, so that each weight is freed as soon as it is packed.
        weights = load_file(folder / "model.safetensors", backend="pread")
        kind: Any = MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]
        base = kind.from_pretrained(None, config=config, state_dict=weights, dtype=dtype)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    return base, tokenizer


def _ready_to_write(network: TunedLanguageModel) -> TunedLanguageModel:
    # Loading leaves a cycle that holds every weight, and so would keep it beside its packed copy.
    gc.collect()
    compute_in_fp32(network.base, fastest_linear(), keep=network.base.get_output_embeddings())
    return network.eval()


class CausalModel:
    def __init__(self, model: Model) -> None:
        base, self.tokenizer = load_base(model, to_train=False)
        self.network = _ready_to_write(TunedLanguageModel(base, controls=1, levels=None))

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def start(self, prompt: str) -> Branches:
        return Branches(self.network, self.encode(prompt))


@kept_in_memory
def load_tuned(trained: Trained) -> tuple[TunedLanguageModel, Tokenizer]:
    base, tokenizer = load_base(trained.base, to_train=False)
    weights = load_file(trained.path)
    try:
        controls, ids = len(weights["controls.weight"]), len(weights["complexity.weight"])
        network = TunedLanguageModel(base, controls, levels=ids - 2)
        merge_adapter(network, weights)
    except (AttributeError, KeyError, RuntimeError):
        raise InputError(f"{trained.path} does not fit its base model. Train it again.") from None
    return _ready_to_write(network), tokenizer


@kept_in_memory
def load_causal(model: Model) -> CausalModel:
    return CausalModel(model)
