"""Chinese questions on texts that nothing was tuned on: what is delivered, and a blind review.

`draw` writes a folder for a reviewer, whose verdicts `benchmarks.review count` counts.
"""

import json
from functools import partial
from itertools import cycle
from pathlib import Path

import typer

from benchmarks.record import save, share
from benchmarks.review import _write_sheet
from benchmarks.rows import Row, extend_rows, read_rows
from benchmarks.tasks import texts_in
from levelwise import write_questions

app = typer.Typer()
COUNT, SAMPLE = 4, 40
_KINDS = ("short", "choice")
_CMRC, _CMRC_LEVEL = "cmrc", "HSK5"


def quiz(text: str, level: str, kind: str) -> Row:
    """Half easy and half hard, where the text allows."""
    items = [
        {"group": own.difficulty, "question": own.question, "key": own.answer}
        | ({"options": own.options} if own.options else {})
        for own in write_questions(text, count=COUNT, kind=kind, level=level).questions
    ]
    return {"text": text, "level": level, "kind": kind, "items": items}


@app.command()
def make(
    data: Path, items: Path, texts: int = 20, graded: Path | None = None, tuning: bool = False
) -> None:
    """ITEMS receives a line for each text. Delete it to start afresh, keep it to resume.

    The texts are CMRC's, or those of --graded: JSON lines, each with a `text` and a `level`. They
    get short answers and multiple choice in turn.
    """
    if graded:
        chosen = [(row["text"], row["level"]) for row in read_rows(graded)]
    else:
        chosen = [(text, _CMRC_LEVEL) for text in texts_in("zh", data, tuning=tuning)]
    in_turn = zip(chosen[:texts], cycle(_KINDS))
    rows = extend_rows(items, [partial(quiz, *own, kind) for own, kind in in_turn])
    made = [item for row in rows for item in row["items"]]
    by_kind = {kind: [row for row in rows if row["kind"] == kind] for kind in _KINDS}
    figures = {
        "texts": len(rows),
        "delivered": {
            name: _delivered(own) for name, own in {"all": rows, **by_kind}.items() if own
        },
        "hard": sum(item["group"] == "hard" for item in made),
    }
    if tuning:
        print(json.dumps(figures, indent=2))
    else:
        command = f"python -m benchmarks.chinese_questions make DATA_DIR ITEMS --texts {texts}"
        name = "graded" if graded else _CMRC
        save(f"questions-zh-{name}", command + (" --graded TEXTS" if graded else ""), figures)


def _delivered(rows: list[Row]) -> dict[str, float]:
    return share(sum(len(row["items"]) for row in rows), COUNT * len(rows))


def _planted(item: Row, other: Row, number: int) -> Row:
    question, key = item["question"][:-1], item["key"]
    wrong = [own for own in (*item.get("options", ()), other["key"], "星期二") if own != key]
    changes = (
        {"question": f"{question[::-1]}？"},
        {"key": wrong[0]},
        {"question": f"火山爆发以后，{question}？"},
        {"question": "他们在那里对它做了什么？"},
        {"question": f"{question}，是{key}吗？"},
    )
    return {**item, **changes[number % len(changes)]}


@app.command()
def draw(items: Path, out: Path, name: str = _CMRC) -> None:
    rows = read_rows(items)
    pool = [
        {"text": str(number), "level": row["level"], **item}
        for number, row in enumerate(rows)
        for item in row["items"]
    ]
    texts = {str(number): row["text"] for number, row in enumerate(rows)}
    _write_sheet(out / f"questions-zh-{name}", [pool], SAMPLE, _planted, texts=texts)


if __name__ == "__main__":
    app()
