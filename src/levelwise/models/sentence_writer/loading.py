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
from levelwise.models.memory import kept_in_memory
from levelwise.models.sentence_writer.widened import compute_in_fp32, fastest_linear
from levelwise.models.trained import Trained
from levelwise.networks.adapter import merge_adapter
from levelwise.networks.tuned_language_model import TunedLanguageModel


def load_base(model: Model, dtype: torch.dtype = torch.bfloat16) -> tuple[Any, Tokenizer]:
    """A new copy of the model, by default with its weights as they are stored."""
    logging.disable_progress_bar()
    with loading(model) as folder:
        config = AutoConfig.from_pretrained(folder, local_files_only=True)
        # Read, not mapped, so that each weight is freed as soon as it is packed.
        weights = load_file(folder / "model.safetensors", backend="pread")
        kind: Any = MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]
        base = kind.from_pretrained(None, config=config, state_dict=weights, dtype=dtype)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    return base, tokenizer


def ready_to_write(network: TunedLanguageModel) -> TunedLanguageModel:
    # Loading leaves a cycle that holds every weight, and so would keep it beside its packed copy.
    gc.collect()
    compute_in_fp32(network.base, fastest_linear(), keep=network.base.get_output_embeddings())
    return network.eval()


@kept_in_memory
def load_tuned(trained: Trained) -> tuple[TunedLanguageModel, Tokenizer]:
    base, tokenizer = load_base(trained.base)
    weights = load_file(trained.path)
    try:
        controls, ids = len(weights["controls.weight"]), len(weights["complexity.weight"])
        network = TunedLanguageModel(base, controls, levels=ids - 2)
        merge_adapter(network, weights)
    except (AttributeError, KeyError, RuntimeError):
        raise InputError(f"{trained.path} does not fit its base model. Train it again.") from None
    return ready_to_write(network), tokenizer
