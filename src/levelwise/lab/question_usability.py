"""Fit a question's usability to a review of those that `question_drafts` drew.

python -m levelwise.lab.question_usability DATA_DIR datasets/question-reviews/reviews.tsv OUT.json
"""

import csv
from pathlib import Path

import typer

from levelwise.lab.corpora import text_key
from levelwise.lab.question_drafts import MEASURES, tuning_texts
from levelwise.lab.regression import save_regression
from levelwise.questions.answers import answer_at
from levelwise.questions.draft import Draft, analyse
from levelwise.questions.source import Source
from levelwise.questions.usability import usability_features

_FREEDOM = 0.1


def _draft(source: Source, review: dict[str, str]) -> Draft:
    answer = answer_at(source, int(review["start"]), int(review["end"]))
    draft = analyse(source, answer, review["question"])
    for name in MEASURES:
        setattr(draft, name, float(review[name]))
    return draft


def main(data: Path, reviews: Path, out: Path) -> None:
    sources = {text_key(text): Source(text) for text in tuning_texts(data)}
    with reviews.open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, dialect="excel-tab")
        # Two writers may propose the same question.
        distinct = {(own["text"], own["start"], own["question"]): own for own in table}
    reviewed = list(distinct.values())
    rows = [usability_features(_draft(sources[own["text"]], own)) for own in reviewed]
    usable = [not own["faults"] for own in reviewed]
    auc = save_regression(out, rows, usable, [own["text"] for own in reviewed], _FREEDOM)
    print(f"Fitted to {len(rows):,} questions, {sum(usable):,} usable. Held-out AUC: {auc:.2f}")


if __name__ == "__main__":
    typer.run(main)
