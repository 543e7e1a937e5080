"""A trained network as one safetensors file, in fp16, with the settings that rebuild it."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from levelwise.core.errors import InputError
from levelwise.core.writing import write_file
from levelwise.lab.training.settings import Settings

Kind = TypeVar("Kind", bound=Settings)

_FORMAT = 1


def save_weights(path: Path, network: nn.Module, settings: Settings, **extras: Any) -> None:
    weights = {name: tensor.half().cpu() for name, tensor in network.state_dict().items()}
    # One entry, since safetensors writes several in no fixed order.
    about = {"format": _FORMAT, "settings": settings.model_dump(), "extras": extras}
    write_file(path, save(weights, metadata={"levelwise": json.dumps(about)}))


def load_weights(path: Path, kind: type[Kind]) -> tuple[dict[str, Tensor], Kind, dict[str, Any]]:
    if not path.is_file():
        raise InputError(f"There is no file {path}. Name the folder of a finished stage.")
    try:
        with safe_open(path, "pt") as file:
            about = json.loads((file.metadata() or {})["levelwise"])
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if about["format"] > _FORMAT:
            raise InputError(f"{path} is from a newer levelwise. Upgrade to open it.")
        return weights, kind.model_validate(about["settings"]), about["extras"]
    except (SafetensorError, KeyError, TypeError, ValidationError, json.JSONDecodeError):
        raise InputError(f"{path} is damaged or holds another kind of model.") from None
