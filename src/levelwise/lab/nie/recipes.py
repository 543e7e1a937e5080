"""The three sizes of the experiment. docs/lab-sentences.md says what each one is."""

from typing import Literal

from levelwise.lab.training.settings import Settings, Training, find_by_name

Code = Literal["en", "zh"]
"""Of the paper's languages."""


class ScratchSettings(Settings):
    vocabulary: int
    width: int
    layers: tuple[int, int]
    """Of the encoder and of the decoder."""
    dropout: float
    beam: int = 5
    training: Training


class TunedSettings(Settings):
    base: str | None
    """A name in the catalogue. None is a tiny untrained model, which needs no download."""
    samples: int | None
    rank: int
    beam: int = 3
    training: Training


class LanguageSettings(Settings):
    scratch: ScratchSettings
    tuned: TunedSettings
    perplexity_model: str | None


class Recipe(Settings):
    name: str
    held_out: int
    """Samples for validation, and as many for the test."""
    languages: dict[Code, LanguageSettings]


_SMOKE = LanguageSettings(
    scratch=ScratchSettings(
        vocabulary=200,
        width=32,
        layers=(1, 1),
        dropout=0.0,
        training=Training(epochs=8, batch_size=32, learning_rate=1e-2),
    ),
    tuned=TunedSettings(
        base=None,
        samples=None,
        rank=4,
        training=Training(epochs=2, batch_size=32, learning_rate=2e-2),
    ),
    perplexity_model=None,
)
SMOKE = Recipe(name="smoke", held_out=20, languages={"en": _SMOKE, "zh": _SMOKE})


def _cpu(vocabulary: int, epochs: int, base: str, perplexity_model: str) -> LanguageSettings:
    return LanguageSettings(
        scratch=ScratchSettings(
            vocabulary=vocabulary,
            width=256,
            layers=(2, 3),
            dropout=0.05,
            training=Training(epochs=epochs, batch_size=64, learning_rate=2e-3),
        ),
        tuned=TunedSettings(
            base=base,
            samples=30_000,
            rank=16,
            training=Training(epochs=1, batch_size=16, learning_rate=1e-3),
        ),
        perplexity_model=perplexity_model,
    )


def _full(base: str, perplexity_model: str) -> LanguageSettings:
    return LanguageSettings(
        scratch=ScratchSettings(
            vocabulary=30_000,
            width=512,
            layers=(6, 6),
            dropout=0.1,
            training=Training(epochs=30, batch_size=256, learning_rate=7e-4),
        ),
        tuned=TunedSettings(
            base=base,
            samples=None,
            rank=64,
            training=Training(epochs=4, batch_size=64, learning_rate=5e-4),
        ),
        perplexity_model=perplexity_model,
    )


CPU = Recipe(
    name="cpu",
    held_out=1_000,
    languages={
        "en": _cpu(12_000, 4, "small-sentence-writer", "english-perplexity"),
        "zh": _cpu(9_000, 10, "chinese-writer", "chinese-perplexity"),
    },
)
FULL = Recipe(
    name="full",
    held_out=3_000,
    languages={
        "en": _full("sentence-writer", "english-perplexity"),
        "zh": _full("chinese-writer", "chinese-perplexity"),
    },
)


def find_recipe(name: str) -> Recipe:
    return find_by_name({recipe.name: recipe for recipe in (SMOKE, CPU, FULL)}, name)
