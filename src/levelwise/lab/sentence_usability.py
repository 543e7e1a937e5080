"""Fit a sentence's usability to a review of the writer's proposals.

python -m levelwise.lab.sentence_usability datasets/sentence-reviews/LANG.tsv OUT.json
"""

import csv
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import typer

from levelwise.core.regression import Features
from levelwise.core.requests import SentenceRequest
from levelwise.lab.regression import save_regression
from levelwise.sentences.assignment import assign
from levelwise.sentences.usability import usability_features

_FREEDOM = 0.3


def _features(keywords: str, level: str, sentences: list[str]) -> list[Features]:
    assignment = assign(SentenceRequest.parse(keywords=keywords.split(", "), level=level))
    drafts = list(map(assignment.analyse, sentences))
    assignment.proofreading.measure(drafts)
    return [usability_features(assignment.language, assignment.bounds, draft) for draft in drafts]


def main(reviews: Path, out: Path) -> None:
    with reviews.open(encoding="utf-8", newline="") as file:
        reviewed = list(csv.DictReader(file, dialect="excel-tab"))
    rows = [
        row
        for (keywords, level), group in groupby(reviewed, itemgetter("keywords", "level"))
        for row in _features(keywords, level, [own["sentence"] for own in group])
    ]
    usable = [not own["fault"] for own in reviewed]
    auc = save_regression(out, rows, usable, [own["keywords"] for own in reviewed], _FREEDOM)
    print(f"Fitted to {len(rows):,} sentences, {sum(usable):,} usable. Held-out AUC: {auc:.2f}")


if __name__ == "__main__":
    typer.run(main)
