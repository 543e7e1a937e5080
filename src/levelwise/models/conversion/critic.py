"""An encoder and its critic's adapter as one CTranslate2 model."""

from pathlib import Path
from typing import Any

from ctranslate2.converters import TransformersConverter
from safetensors.torch import load_file, save_file

from levelwise.networks.adapter import merge_adapter
from levelwise.networks.critic import Critic


class CriticConverter(TransformersConverter):  # type: ignore[misc]
    def __init__(self, source: Path, adapter: Path) -> None:
        super().__init__(str(source))
        self._adapter = adapter

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        whole = super().load_model(*arguments, **options)
        critic = Critic(whole.base_model)
        merge_adapter(critic, load_file(self._adapter))
        self._head = critic.verdict.state_dict()
        return whole

    def convert(self, out: str, **options: Any) -> None:
        super().convert(out, **options)
        save_file(self._head, Path(out) / "head.safetensors")
