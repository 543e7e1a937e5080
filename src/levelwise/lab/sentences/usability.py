"""Fit a sentence's usability to the reviewed sentences that the critic has not seen.

python -m levelwise.lab.sentences.usability datasets/sentence-reviews/LANG.tsv OUT.json
"""

from itertools import groupby
from operator import attrgetter
from pathlib import Path

import typer

from levelwise.core.regression import Features
from levelwise.core.requests import SentenceRequest
from levelwise.lab.sentences.reviews import read_reviews
from levelwise.lab.training.regression import save_regression
from levelwise.sentences.assignment import assign
from levelwise.sentences.ranking import usability_features

_FREEDOM = 0.3


def _features(keywords: str, level: str, sentences: list[str]) -> list[Features]:
    assignment = assign(SentenceRequest.parse(keywords=keywords.split(", "), level=level))
    drafts = list(map(assignment.analyse, sentences))
    assignment.measure(drafts)
    return [usability_features(assignment.language, assignment.bounds, draft) for draft in drafts]


def main(reviews: Path, out: Path) -> None:
    reviewed = [own for own in read_reviews(reviews) if own.is_held_out]
    rows = [
        row
        for (keywords, level), group in groupby(reviewed, attrgetter("keywords", "level"))
        for row in _features(keywords, level, [own.sentence for own in group])
    ]
    usable = [not own.fault for own in reviewed]
    auc = save_regression(out, rows, usable, [own.keywords for own in reviewed], _FREEDOM)
    print(f"Fitted to {len(rows):,} sentences, {sum(usable):,} usable. Held-out AUC: {auc:.2f}")


if __name__ == "__main__":
    typer.run(main)
