"""Fit `difficulty_score` to the leaderboard systems' misses on the tuning third of SQuAD dev.

python -m levelwise.lab.question_difficulty DATA_DIR OUT.json
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from levelwise.lab.corpora import is_for_tuning, read_records
from levelwise.questions.answers import answer_at
from levelwise.questions.difficulty import hint_features
from levelwise.questions.source import Source
from levelwise.text.tagger import tag_sentence
from levelwise.text.tokens import lower_words

# Hard begins where this share of people's questions is easier.
_EASY_SHARE = 0.6
_USUAL_ANSWER_WORDS = 2


class Item(NamedTuple):
    features: dict[str, float]
    answer_words: int
    missed: float


def read_items(data: Path, *, tuning: bool) -> Iterator[Item]:
    given = {row["id"]: row["predictions"] for row in _system_answers(data)}
    for paragraph in read_records(data / "squad" / "dev.jsonl.gz"):
        if is_for_tuning(paragraph["title"]) != tuning:
            continue
        source = Source(paragraph["context"])
        for qa in paragraph["qas"]:
            key = qa["answers"][0]
            if key["offset_source"] == "heuristic" or not given.get(qa["id"]):
                continue
            start = key["answer_start"]
            answer = answer_at(source, start, start + len(key["text"]))
            right = [_normal(gold["text"]) for gold in qa["answers"]]
            missed = np.mean([_normal(guess) not in right for guess in given[qa["id"]].values()])
            features = hint_features(source, answer, tag_sentence(qa["question"]))
            yield Item(features, len(key["text"].split()), float(missed))


def _system_answers(data: Path) -> list[dict[str, Any]]:
    """Without any system that skipped many questions."""
    rows = read_records(data / "squad" / "dev-system-answers.jsonl.gz")
    systems = {name for row in rows for name in row["predictions"]}
    kept = {
        s for s in systems if sum(bool(r["predictions"].get(s)) for r in rows) > 0.95 * len(rows)
    }
    return [
        {"id": r["id"], "predictions": {s: r["predictions"].get(s) or "" for s in kept}}
        for r in rows
    ]


def _normal(answer: str) -> list[str]:
    return [word for word in lower_words(answer) if word not in ("a", "an", "the")]


def fit(items: Sequence[Item]) -> dict[str, Any]:
    # Length is fitted and then held at its usual value, so that no other weight stands in for it.
    inputs = np.array(
        [
            [*item.features.values(), np.log(item.answer_words / _USUAL_ANSWER_WORDS)]
            for item in items
        ]
    )
    missed = np.array([item.missed for item in items])
    model = LogisticRegression(fit_intercept=False).fit(
        np.vstack([inputs, inputs]),
        [1] * len(items) + [0] * len(items),
        sample_weight=np.concatenate([missed, 1 - missed]),
    )
    weights = model.coef_[0, :-1]
    scores = 1 / (1 + np.exp(-inputs[:, :-1] @ weights))
    return {
        "weights": dict(zip(items[0].features, weights.round(4).tolist(), strict=True)),
        "hard_from": round(float(np.quantile(scores, _EASY_SHARE)), 4),
    }


def main(data: Path, out: Path) -> None:
    model = fit(list(read_items(data, tuning=True)))
    out.write_text(json.dumps(model, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
