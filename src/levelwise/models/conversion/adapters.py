"""A base model and the adapter that was trained on it, as one CTranslate2 model."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from ctranslate2.converters import TransformersConverter
from ctranslate2.specs.common_spec import EmbeddingsMerge, EmbeddingsSpec
from safetensors.torch import load_file, save_file
from transformers import AutoTokenizer

from levelwise.core.errors import InputError
from levelwise.models.question_writer.hint_tokens import DECODER_STARTS, HINTS
from levelwise.networks.adapter import merge_adapter
from levelwise.networks.critic import Critic
from levelwise.networks.tuned_question_writer import TunedQuestionWriter


class AdapterConverter(TransformersConverter):  # type: ignore[misc]
    def __init__(self, source: Path, adapter: Path) -> None:
        super().__init__(str(source))
        self._source, self._adapter = source, adapter


class CriticConverter(AdapterConverter):
    def load_model(self, *arguments: Any, **options: Any) -> Any:
        whole = super().load_model(*arguments, **options)
        critic = Critic(whole.base_model)
        merge_adapter(critic, load_file(self._adapter))
        self._head = critic.verdict.state_dict()
        return whole

    def convert(self, out: str, **options: Any) -> None:
        super().convert(out, **options)
        save_file(self._head, Path(out) / "head.safetensors")


class QuestionWriterConverter(AdapterConverter):
    """The distance tables become a second embedding."""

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
