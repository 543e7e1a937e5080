"""The three sizes of the experiment. docs/lab-questions.md sets them beside the paper."""

from typing import Literal

from levelwise.lab.training.settings import Settings, Training, find_by_name

ReaderKind = Literal["bidaf", "rnet"]
READERS: dict[ReaderKind, str] = {"rnet": "R-Net", "bidaf": "BiDAF"}

Vectors = Literal["pretrained", "random"]
"""Random vectors need no download."""


class ReaderSettings(Settings):
    kind: ReaderKind = "bidaf"
    vectors: Vectors = "pretrained"
    width: int
    """Of each direction of a recurrent layer."""
    dropout: float
    match_features: bool
    """Tell each word whether the other text has it too, as DrQA does (Chen et al. 2017)."""
    cropped_epochs: int
    """The first epochs see two sentences of each passage, at under half the cost."""
    rnet_cell: Literal["lstm", "gru"]
    rnet_encoder_layers: int
    training: Training


class GeneratorSettings(Settings):
    variant: str = "DLPH-GDC"
    vectors: Vectors = "pretrained"
    vocabulary: int
    """How many words can be written without being copied."""
    embedding: int
    width: int
    """Of each direction of the encoder. The decoder is twice as wide."""
    encoder_layers: int
    dropout: float
    beam: int = 3
    training: Training


class Recipe(Settings):
    name: str
    folds: int
    validation_articles: int | None
    """How many a reader validates on. None is a whole fold."""
    reader: ReaderSettings
    generator: GeneratorSettings


SMOKE = Recipe(
    name="smoke",
    folds=3,
    validation_articles=1,
    reader=ReaderSettings(
        vectors="random",
        width=12,
        dropout=0.0,
        match_features=True,
        cropped_epochs=1,
        rnet_cell="lstm",
        rnet_encoder_layers=1,
        training=Training(epochs=3, batch_size=16, learning_rate=1e-2),
    ),
    generator=GeneratorSettings(
        vectors="random",
        vocabulary=30,
        embedding=16,
        width=16,
        encoder_layers=1,
        dropout=0.0,
        training=Training(epochs=4, batch_size=16, learning_rate=2e-2),
    ),
)
CPU = Recipe(
    name="cpu",
    folds=3,
    validation_articles=8,
    reader=ReaderSettings(
        width=64,
        dropout=0.15,
        match_features=True,
        cropped_epochs=4,
        rnet_cell="lstm",
        rnet_encoder_layers=1,
        training=Training(epochs=7, batch_size=32, learning_rate=3e-3),
    ),
    generator=GeneratorSettings(
        vocabulary=4_000,
        embedding=192,
        width=160,
        encoder_layers=2,
        dropout=0.25,
        training=Training(epochs=12, batch_size=64, learning_rate=2e-3),
    ),
)
FULL = Recipe(
    name="full",
    folds=9,
    validation_articles=None,
    reader=ReaderSettings(
        width=100,
        dropout=0.2,
        match_features=False,
        cropped_epochs=0,
        rnet_cell="gru",
        rnet_encoder_layers=3,
        training=Training(epochs=20, batch_size=64, learning_rate=2e-3, patience=5),
    ),
    generator=GeneratorSettings(
        vocabulary=20_000,
        embedding=300,
        width=300,
        encoder_layers=2,
        dropout=0.3,
        training=Training(epochs=20, batch_size=64, learning_rate=1e-3, patience=5),
    ),
)


def find_recipe(name: str) -> Recipe:
    return find_by_name({recipe.name: recipe for recipe in (SMOKE, CPU, FULL)}, name)
