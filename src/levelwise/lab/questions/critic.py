"""Tune an encoder to tell printable questions and statements from faulty ones, without their text.

python -m levelwise.lab.questions.critic datasets/item-reviews/items.tsv OUT_DIR

Run again, it resumes. The ranking must then be fitted anew.
"""

import csv
from pathlib import Path

import typer

from levelwise.lab.training.criticism import Criticism, Judged
from levelwise.models.cache import fetch
from levelwise.models.catalogue import CRITIC_BASE

_LEARNING_RATE = 8e-4
# The product's own drafts are few, and show best what the critic is worth.
_HELD_OUT = "language model"


def read_items(path: Path) -> list[Judged]:
    """A question is followed by its key, and a statement stands alone."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, dialect="excel-tab"))
    return [
        Judged(f"{own['item']} {own['key']}".strip(), not own["faults"], own["writer"] == _HELD_OUT)
        for own in rows
    ]


def main(reviews: Path, out: Path, epochs: int = 1) -> None:
    task = Criticism(fetch(CRITIC_BASE), read_items(reviews))
    auc = task.learn(out / "item-critic-en.safetensors", epochs, _LEARNING_RATE)
    print(f"Held-out AUC: {auc:.3f}")


if __name__ == "__main__":
    typer.run(main)
