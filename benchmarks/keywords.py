"""More keywords than usual: four or five random ones, and CommonGen's sets."""

import gzip
import random
from functools import partial
from pathlib import Path

import typer

from benchmarks.published import PublishedLists
from benchmarks.record import save, share
from benchmarks.rows import extend_rows
from benchmarks.sentence_requests import REPORT_SEED, draw_requests, published
from benchmarks.sentences import answered, run
from levelwise.lab.measures.intervals import estimate

app = typer.Typer()
_SIZES = (4, 5)


@app.command()
def many(data: Path, items: Path, lang: str = "en", requests: int = 40) -> None:
    """One sentence a request."""
    lists = published(data, lang)
    drawn = draw_requests(lists, requests, REPORT_SEED, _SIZES)
    tasks = [partial(run, {"keywords": own, "level": level, "count": 1}) for own, level in drawn]
    rows = extend_rows(items, tasks)
    kept = [lists.holds(s, row["keywords"], row["level"]) for row in rows for s in row["sentences"]]
    figures = {
        "answered": {n: answered([r for r in rows if len(r["keywords"]) == n]) for n in _SIZES},
        "by_published_lists": share(sum(kept), len(kept)),
    }
    command = (
        f"python -m benchmarks.keywords many DATA_DIR ITEMS --lang {lang} --requests {requests}"
    )
    save(f"keywords-{lang}", command, figures)


@app.command()
def commongen(data: Path, items: Path, requests: int = 100) -> None:
    """One sentence a set, at C2. A set that gets none has none of its keywords covered."""
    with gzip.open(data / "checks" / "commongen_dev.tsv.gz", "rt", encoding="utf-8") as file:
        sets = sorted({line.split("\t")[1].strip() for line in file})
    drawn = random.Random(REPORT_SEED).sample(sets, len(sets))[:requests]
    tasks = [partial(run, {"keywords": own.split(), "level": "C2", "count": 1}) for own in drawn]
    rows, lists = extend_rows(items, tasks), PublishedLists(data)
    counts = [
        (sum(lists.has(" ".join(row["sentences"]), word) for word in own), len(own))
        for row in rows
        for own in [row["keywords"]]
    ]
    figures = {
        "answered": answered(rows),
        "coverage": estimate(counts, range(requests), lambda totals: 100 * totals[0] / totals[1]),
    }
    command = f"python -m benchmarks.keywords commongen DATA_DIR ITEMS --requests {requests}"
    save("commongen", command, figures)


if __name__ == "__main__":
    app()
