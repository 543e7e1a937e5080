"""Fit the ranking of questions to passing ones that were reviewed, and are new to the critic.

python -m levelwise.lab.questions.ranking datasets/item-reviews/passing.tsv OUT.json
"""

import csv
from pathlib import Path

import typer

from levelwise.lab.training.regression import save_regression
from levelwise.questions.english.ranking import ranking_features

_FREEDOM = 0.3


def main(reviews: Path, out: Path) -> None:
    with reviews.open(encoding="utf-8", newline="") as file:
        drafts = list(csv.DictReader(file, dialect="excel-tab"))
    rows = [ranking_features(own["question"], own["key"], float(own["margin"])) for own in drafts]
    usable = [own["usable"] == "1" for own in drafts]
    auc = save_regression(out, rows, usable, [own["text"] for own in drafts], _FREEDOM)
    print(f"Fitted to {len(rows):,} questions, {sum(usable):,} usable. Held-out AUC: {auc:.2f}")


if __name__ == "__main__":
    typer.run(main)
