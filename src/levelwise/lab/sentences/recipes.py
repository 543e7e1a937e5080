"""How the product's sentence writers are trained: on a corpus, then on written sentences."""

from levelwise.lab.nie.recipes import Code, TunedSettings
from levelwise.lab.training.settings import Training

WRITERS: dict[Code, TunedSettings] = {
    "en": TunedSettings(
        base="sentence-writer",
        samples=40_000,
        rank=6,
        training=Training(epochs=1, batch_size=16, learning_rate=1e-3),
    ),
    "zh": TunedSettings(
        base="chinese-writer",
        samples=30_000,
        rank=16,
        training=Training(epochs=1, batch_size=16, learning_rate=1.5e-3),
    ),
}
POLISHING: dict[Code, Training] = {
    "en": Training(epochs=1, batch_size=16, learning_rate=1e-3),
    "zh": Training(epochs=2, batch_size=16, learning_rate=1.2e-3),
}
