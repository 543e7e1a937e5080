"""Settings, which a stage's record stores and compares."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from levelwise.core.errors import InputError, quote

Recipe = TypeVar("Recipe")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Training(Settings):
    epochs: int
    batch_size: int
    learning_rate: float
    weight_decay: float = 0.05
    gradient_norm: float = 2.0
    patience: int = 3
    """Training stops after this many epochs without a lower validation error."""
    seed: int = 0


def find_by_name(recipes: Mapping[str, Recipe], name: str) -> Recipe:
    if name.strip().lower() not in recipes:
        raise InputError(f"There is no recipe {quote(name)}. Use one of {', '.join(recipes)}.")
    return recipes[name.strip().lower()]
