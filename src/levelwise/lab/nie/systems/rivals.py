"""The complexity embedding and its four rivals: what each model is told, and how it decodes."""

from typing import NamedTuple


class Conditioning(NamedTuple):
    level_tokens: bool
    complexity_embedding: bool


MODELS = {
    "k2s": Conditioning(level_tokens=False, complexity_embedding=False),
    "prompting": Conditioning(level_tokens=True, complexity_embedding=False),
    "complexity-embedding": Conditioning(level_tokens=True, complexity_embedding=True),
}
CONTROLLED_DECODING, RERANKING = "controlled-decoding", "reranking"
"""Both decode with K2S: with other levels' words masked, and by the best ACC + F1 of its ten."""
RERANKED = 10

TRAINED = {"scratch": tuple(MODELS), "tuned": ("prompting", "complexity-embedding")}


def systems_of(model: str) -> tuple[str, ...]:
    return (model, CONTROLLED_DECODING, RERANKING) if model == "k2s" else (model,)
