"""Turns a small model's original files into what its engine loads. It takes PyTorch.

The cache runs it in a process of its own, as `ARCHITECTURE SOURCE OUT [ADAPTER]`.
"""

import shutil
import sys
from pathlib import Path
from typing import Any

import torch
import transformers
from ctranslate2.converters import TransformersConverter
from safetensors.torch import save_file

from levelwise.core.errors import InputError
from levelwise.models.conversion import BAD_ADAPTER
from levelwise.models.conversion.adapters import CriticConverter, QuestionWriterConverter

_SAFE: dict[str, Any] = {"use_safetensors": True, "local_files_only": True}
# CTranslate2 runs the body of an encoder; these layers on top of it run in NumPy.
_HEADS = {
    "reader": transformers.AutoModelForQuestionAnswering,
    "masked": transformers.AutoModelForMaskedLM,
    "classifier": transformers.AutoModelForSequenceClassification,
}
# BERT's head is RoBERTa's under other names.
_AS_ROBERTA = {"predictions.": "", "transform.": "", "LayerNorm": "layer_norm"}


def convert(architecture: str, source: Path, out: Path, adapter: Path | None = None) -> None:
    if architecture == "original":
        out.mkdir()
        for file in (*source.glob("*.json"), source / "model.safetensors"):
            shutil.copyfile(file, out / file.name)
    elif architecture == "causal":
        model = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=torch.bfloat16, **_SAFE
        )
        # BERT keeps a key-value cache only when it is told that it decodes.
        model.config.is_decoder = True
        model.save_pretrained(out)
    elif architecture == "embeddings":
        table = transformers.AutoModel.from_pretrained(source, **_SAFE).get_input_embeddings()
        out.mkdir()
        save_file({"table": table.weight.detach().half()}, out / "embeddings.safetensors")
    else:
        tuned = CriticConverter if architecture == "critic" else QuestionWriterConverter
        converter = tuned(source, adapter) if adapter else TransformersConverter(str(source))
        converter.convert(str(out), quantization="int8")
    if architecture in _HEADS:
        whole = _HEADS[architecture].from_pretrained(source, **_SAFE)
        (head,) = (part for part in whole.children() if part is not whole.base_model)
        weights = {_renamed(key): tensor.half() for key, tensor in head.state_dict().items()}
        save_file(weights, out / "head.safetensors")
    tokenizer = transformers.AutoTokenizer.from_pretrained(source, local_files_only=True)
    tokenizer.backend_tokenizer.save(str(out / "tokenizer.json"))


def _renamed(key: str) -> str:
    for old, new in _AS_ROBERTA.items():
        key = key.replace(old, new)
    return key


if __name__ == "__main__":
    try:
        convert(sys.argv[1], *map(Path, sys.argv[2:]))
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_ADAPTER)
