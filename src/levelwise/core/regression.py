"""The light models that judge answers, questions and sentences by their features."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel

Features = dict[str, float]
WEIGHTS = Path(__file__).parents[1] / "weights"


class Regression(BaseModel):
    """A logistic regression. Its parts are in log odds."""

    bias: float
    weights: Features

    @classmethod
    def shipped(cls, name: str) -> Self:
        return cls.model_validate_json((WEIGHTS / f"{name}.json").read_bytes())

    def log_odds(self, features: Features) -> float:
        return self.bias + self.weigh(features)

    def weigh(self, features: Features) -> float:
        return sum(self.weights[name] * value for name, value in features.items())
