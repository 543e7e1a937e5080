"""Settings, which a stage's record stores and compares."""

from pydantic import BaseModel, ConfigDict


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
