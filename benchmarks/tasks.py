"""Any kind of task on texts that nothing was tuned on: what is delivered, and a blind review.

`draw` writes a folder with `sheet.json`, which the reviewer answers first, and `answers.json`,
which has the keys. The reviewer then adds `verdicts.json`, and `benchmarks.review count` counts it.
"""

import json
import random
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import typer

from benchmarks.articles import quiz_texts
from benchmarks.record import save, share
from benchmarks.review import _write_sheet
from benchmarks.rows import Row, extend_rows, read_rows
from levelwise.core.shapes import GAP, Asked
from levelwise.lab.data.corpora import is_for_tuning, read_records
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN
from levelwise.tasks.kind import Kind, Picks, UnsupportedError
from levelwise.tasks.kinds import EXERCISES
from levelwise.tasks.making import make_task
from levelwise.tasks.material import Material
from levelwise.tasks.request import ClassRequest
from levelwise.tasks.spots import find_spot
from levelwise.tasks.task import Frame

app = typer.Typer()
SAMPLE = 40
_LEVELS = {"en": "B1", "zh": "HSK5"}
_KEYS = ("key", "accepted")
_NONSENSE = {"en": "sleeping quickly under Tuesday", "zh": "星期二下面很快地睡"}
_TOO_HARD = {
    "en": "Notwithstanding its epistemological ramifications, which paradigm do you repudiate?",
    "zh": "倘若摒弃窠臼，你将如何诠释其嬗变的肇因？",
}


def texts_in(lang: str, data: Path, *, tuning: bool) -> list[str]:
    if lang == "en":
        return quiz_texts(data, tuning=tuning)
    records = read_records(data / "checks" / "cmrc2018_dev.jsonl.gz")
    texts = [own["context"] for own in records if is_for_tuning(own["title"]) == tuning]
    return random.Random("tasks").sample(texts, len(texts))


def task_on(name: str, string: str, level: str, number: int) -> Row:
    """A kind with several stages takes them in turn."""
    kind, request = EXERCISES[name], ClassRequest(level=level)
    stages = [kind.stage, *kind.by_stage]
    text, stage = Text(string, request), stages[number % len(stages)]
    row = {"kind": name, "lang": text.language.code, "level": level, "asked": kind.usual}
    try:
        material = Material(request, text, BUILT_IN, frame=Frame(stage=stage))
        task = make_task(kind, material, Picks(kind.usual))
    except UnsupportedError as error:
        return {**row, "text": string, "items": [], "reason": str(error)}
    asked = [kind.shape.ask(item) for item in task.items]
    bank = sorted([own.key for own in asked] + task.extras) if kind.shape.shares_options else []
    above = {
        "instruction": task.instruction or kind.wording(text.language.code, stage).instruction,
        "quote": task.quote,
        "note": task.note,
    }
    items = [_shown(own, bank) | above for own in asked]
    items = [{name: value for name, value in own.items() if value} for own in items]
    return {**row, "text": _as_printed(kind, text, asked), "items": items}


def _shown(asked: Asked, bank: list[str]) -> Row:
    return {
        "shape": asked.shape,
        "prompt": asked.prompt,
        "cue": asked.cue,
        "options": asked.options or bank,
        "key": asked.key,
        "accepted": asked.answers[1:],
    }


def _as_printed(kind: Kind[Any], text: Text, items: list[Asked]) -> str:
    """With paragraph numbers and gaps. An underlined word stands between underscores."""
    blocks = text.paragraphs.all
    lines = [own.text for own in blocks]
    spots = sorted(filter(None, (find_spot(blocks, own) for own in items)), reverse=True)
    for at, start, end in ((own.block, own.start, own.end) for own in spots):
        shown = GAP if kind.shape.in_text else f"_{lines[at][start:end]}_"
        lines[at] = lines[at][:start] + shown + lines[at][end:]
    numbers = (f"[{own.number}] " if own.number else "" for own in blocks)
    return "\n".join(map(str.__add__, numbers, lines))


@app.command()
def make(
    kind: str, data: Path, items: Path, lang: str = "en", texts: int = 0, tuning: bool = False
) -> None:
    """ITEMS receives a line for each text. Delete it to start afresh, keep it to resume.

    By default it takes enough texts for 40 items, if nine in ten are delivered.
    """
    count = texts or ceil(SAMPLE / 0.9 / EXERCISES[kind].usual)
    chosen = enumerate(texts_in(lang, data, tuning=tuning)[:count])
    rows = extend_rows(items, [partial(task_on, kind, own, _LEVELS[lang], n) for n, own in chosen])
    made, asked = sum(len(row["items"]) for row in rows), sum(row["asked"] for row in rows)
    figures = {"kind": kind, "lang": lang, "texts": len(rows), "delivered": share(made, asked)}
    if lang == "en" and (choices := _choices(rows)):
        from benchmarks.guessing import beside_onestopqa

        figures |= beside_onestopqa(choices, data)
    if tuning:
        print(json.dumps(figures, indent=2))
    else:
        command = f"python -m benchmarks.tasks make {kind} DATA_DIR ITEMS --lang {lang}"
        save(f"task-{kind}-{lang}", f"{command} --texts {count}", figures)


def _choices(rows: list[Row]) -> list[Row]:
    """A gap's sentence is part of the text, so a guesser is not shown it."""
    shape = EXERCISES[rows[0]["kind"]].shape
    return [
        {**item, "text": item["prompt"], "question": "Which word fills the gap?"}
        if GAP in item["prompt"]
        else {**item, "text": row["text"], "question": item["prompt"]}
        for row in rows
        for item in row["items"]
        if item["shape"] == "choice" and not shape.fixed_options
    ]


def _scrambled(line: str) -> str:
    return " ".join(line.split()[::-1]) if line.count(" ") > 2 else line[::-1]


def _planted(item: Row, other: Row, number: int, lang: str, has_own_options: bool) -> Row:
    changes: list[Row] = []
    if "key" not in item:
        changes = [{"prompt": _TOO_HARD[lang]}]
    elif "options" not in item:
        wrong = other["key"] if other["key"] != item["key"] else _NONSENSE[lang].split()[0]
        changes = [{"key": wrong, "accepted": []}]
    else:
        key, options = item["key"], item["options"]
        wrong = next(own for own in options if own != key)
        changes = [{"key": wrong}]
        if has_own_options:
            spoilt = [_NONSENSE[lang] if own == key else own for own in options]
            changes += [{"key": _NONSENSE[lang], "options": spoilt}]
            changes += [{"options": [key if own == wrong else own for own in options]}]
    if item["shape"] != "pairs":
        changes.append({"prompt": _scrambled(item["prompt"])})
    return {**item, **changes[number % len(changes)]}


@app.command()
def draw(items: Path, out: Path, size: int = SAMPLE) -> None:
    rows = read_rows(items)
    kind, lang, level = (rows[0][own] for own in ("kind", "lang", "level"))
    pool = [
        {"text": str(number), **item, "group": "ours"}
        for number, row in enumerate(rows)
        for item in row["items"]
    ]
    plant = partial(_planted, lang=lang, has_own_options=not EXERCISES[kind].shape.fixed_options)
    texts, folder = {str(n): row["text"] for n, row in enumerate(rows)}, out / f"task-{kind}-{lang}"
    _write_sheet(folder, [pool], size, plant, level=level, texts=texts)
    sheet = json.loads((folder / "sheet.json").read_bytes())
    keys = {own["id"]: {name: own.pop(name, None) for name in _KEYS} for own in sheet["items"]}
    for name, content in (("sheet", sheet), ("answers", keys)):
        written = json.dumps(content, indent=0, ensure_ascii=False)
        (folder / f"{name}.json").write_text(written, "utf-8")


if __name__ == "__main__":
    app()
