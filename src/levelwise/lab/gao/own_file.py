"""Difficulty labels for a user's own SQuAD-format file."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from levelwise.core.writing import write_file
from levelwise.lab.gao.data.splits import k_folds
from levelwise.lab.gao.data.squad import Item, read_squad
from levelwise.lab.gao.labels import Label
from levelwise.lab.gao.recipes import Recipe
from levelwise.lab.gao.stages.labelling import judged, reader_stages
from levelwise.lab.training.stages import run_stages
from levelwise.models.notices import notify

LABELLED = "labelled.jsonl"
_FEW_QUESTIONS = 10_000


def label_file(path: Path, recipe: Recipe, out: Path, *, jobs: int = 1) -> Counter[str]:
    """By the k-fold protocol. Returns how many are easy, hard and dropped."""
    items = read_squad(path)
    splits = k_folds(items, recipe.folds, recipe.validation_articles)
    if len(items) < _FEW_QUESTIONS:
        notify(
            f"Readers that learn from only {len(items):,} questions miss most of them, so too many "
            "will be labelled hard."
        )
    run_stages(reader_stages(splits, [], recipe), out, jobs=jobs)
    return _write(items, dict(judged(splits, [], out)), out)


def _write(items: Sequence[Item], labels: Mapping[Item, Label | None], out: Path) -> Counter[str]:
    no_label = dict.fromkeys(Label._fields)
    rows = [
        {"id": item.id, "title": item.title, "question": item.question, "answer": item.answers[0]}
        | (label._asdict() if (label := labels[item]) else no_label)
        for item in items
    ]
    write_file(out / LABELLED, "".join(json.dumps(row) + "\n" for row in rows))
    return Counter(row["difficulty"] or "dropped" for row in rows)
