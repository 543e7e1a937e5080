"""What each model and rule behind the example sentences earns, by a pool that was reviewed blind.

No model is run: `datasets/sentence-pool` holds their scores. Only requests of two or three keywords
count, since with one nearly any way of choosing does well.
"""

from collections.abc import Callable
from pathlib import Path

from sklearn.metrics import roc_auc_score

from benchmarks.record import save, share
from benchmarks.rows import Row, read_rows
from levelwise.languages import language_called
from levelwise.sentences.job import LEAST_ODDS_FOR_SEVERAL

POOL = Path(__file__).parents[1] / "datasets" / "sentence-pool"
_SCORES = {"proofreader": "likelihood", "critic": "critic", "both": "ranking"}


def usable(rows: list[Row]) -> Row | None:
    return share(sum(not row["faults"] for row in rows), len(rows)) if rows else None


def ranking_by(score: str, rows: list[Row], chosen: int) -> Row:
    """Each score picks as many sentences as the product's, so that none gains by picking fewer."""
    best = sorted(rows, key=lambda row: -row[score])[:chosen]
    auc = roc_auc_score([not row["faults"] for row in rows], [row[score] for row in rows])
    return {"auc": round(float(auc), 2), "best": usable(best)}


def split_by(rejects: Callable[[Row], object], rows: list[Row]) -> Row:
    return {
        "kept": usable([row for row in rows if not rejects(row)]),
        "rejected": usable([row for row in rows if rejects(row)]),
    }


def measure(pool: list[Row], lang: str) -> Row:
    language = language_called(lang)
    score = "ranking" if language.sentence_models.ranking else "critic"
    several = [row for row in pool if len(row["keywords"]) > 1]
    sound = [row for row in several if not row["rule"]]
    even = [row for row in sound if row[score] >= 0]
    likely = [row for row in even if row[score] >= LEAST_ODDS_FOR_SEVERAL]
    return {
        "requests": len({tuple(row["keywords"]) for row in several}),
        "pool": usable(sound),
        "scores": {name: ranking_by(own, sound, len(likely)) for name, own in _SCORES.items()},
        "checks": {
            "rules": split_by(lambda row: row["rule"], several),
            "odds": split_by(lambda row: row not in likely, even),
            "limits": split_by(lambda row: row["proofreader"], likely),
            "verdict": split_by(lambda row: row["verdict"] < (language.least_sense or 0), likely),
        },
        "writers": {
            name: usable([row for row in likely if row["writer"] == name])
            for name in ("tuned", "language model")
        },
    }


if __name__ == "__main__":
    figures = {lang: measure(read_rows(POOL / f"{lang}.jsonl"), lang) for lang in ("en", "zh")}
    save("sentence-parts", "python -m benchmarks.sentence_parts", figures)
