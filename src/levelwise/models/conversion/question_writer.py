"""A T5 and its adapter as one CTranslate2 model, with the distance tables as a second embedding."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from ctranslate2.converters import TransformersConverter
from ctranslate2.specs.common_spec import EmbeddingsMerge, EmbeddingsSpec
from safetensors.torch import load_file
from transformers import AutoTokenizer

from levelwise.core.errors import InputError
from levelwise.models.question_writer.hint_tokens import DECODER_STARTS, HINTS
from levelwise.networks.adapter import merge_adapter
from levelwise.networks.tuned_question_writer import TunedQuestionWriter


class TunedConverter(TransformersConverter):  # type: ignore[misc]
    def __init__(self, source: Path, adapter: Path) -> None:
        super().__init__(str(source))
        self._source, self._adapter = source, adapter

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        writer = TunedQuestionWriter(super().load_model(*arguments, **options))
        try:
            merge_adapter(writer, load_file(self._adapter))
        except (AttributeError, KeyError, RuntimeError):
            raise InputError(
                f"{self._adapter} does not fit its base model. Train it again."
            ) from None
        tokenizer = AutoTokenizer.from_pretrained(self._source, local_files_only=True)
        rows = tokenizer.convert_tokens_to_ids(list(DECODER_STARTS))
        with torch.no_grad():
            writer.base.get_input_embeddings().weight[rows] = writer.decoder_starts()
            self._distance_tables = writer.distance_tables()
        return writer.base

    def _load(self) -> Any:
        spec = super()._load()
        tables = EmbeddingsSpec()
        tables.weight = self._distance_tables
        spec.encoder.embeddings.append(tables)
        spec.encoder.embeddings_merge = np.int8(EmbeddingsMerge.ADD)
        spec.register_source_vocabulary(HINTS)
        # The first token of the prefix then starts the decoder.
        spec.config.decoder_start_token = None
        return spec
