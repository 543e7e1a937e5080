"""Fit the ranking of sentences to the reviewed ones that the critic has not seen.

python -m levelwise.lab.sentences.ranking datasets/sentence-reviews/LANG.tsv OUT.json
"""

from itertools import groupby
from operator import attrgetter
from pathlib import Path

import typer

from levelwise.core.regression import Features
from levelwise.lab.sentences.reviews import read_reviews
from levelwise.lab.training.regression import save_regression
from levelwise.languages.requests import SentenceRequest
from levelwise.sentences.checks import brief_for
from levelwise.sentences.ranking import Rater

_FREEDOM = 0.3


def _features(keywords: str, level: str, sentences: list[str]) -> list[Features]:
    brief = brief_for(SentenceRequest.parse(keywords=keywords.split(", "), level=level))
    rater = Rater(brief)
    criticised = rater.criticise(list(map(brief.analyse, sentences)))
    return [rater.features(draft, odds) for draft, odds in criticised.items()]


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
