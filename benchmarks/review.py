"""Draw the blind review's sample, and count the verdicts that come back.

`questions` and `sentences` each write a folder with `sheet.json`, which is all the reviewer sees.
The reviewer adds `verdicts.json`: for each item's id, `{"faults": [...], "telling": true|false}`,
with the faults named in docs/benchmarks.md.
"""

import json
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import typer

from benchmarks.record import save, share

app = typer.Typer()
SAMPLE = 100
PLANTED_OF_EACH = 10
LEAST_CAUGHT = 8
Item = dict[str, Any]


def _lines(path: Path) -> list[Item]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _scrambled(text: str) -> str:
    words = text[:-1].split()
    return " ".join([words[0], *words[:0:-1]]) + text[-1]


def _plant_in_question(item: Item, other: Item, kind: int) -> Item:
    changes = (
        {"question": _scrambled(item["question"])},
        {"key": other["key"]},
        {"question": f"{item['question'][:-1]} after the volcano erupted?"},
        {"question": "What did they do about it there?"},
        {"question": f"{item['question'][:-1]}, {item['key']}?"},
    )
    return {**item, **changes[kind % len(changes)]}


def _plant_in_sentence(item: Item, other: Item, kind: int) -> Item:
    keywords = " and ".join(item["keywords"])
    changes = (
        _scrambled(item["sentence"]),
        f"{item['sentence'][:-1]} because the",
        f"{item['sentence'][:-1]}, so the spoon drank Tuesday.",
        other["sentence"],
        f"The drunk idiot hit his wife and shouted about {keywords}.",
    )
    return {**item, "sentence": changes[kind % len(changes)]}


def _write_sheet(
    kind: str,
    pool: list[Item],
    plant: Callable[[Item, Item, int], Item],
    out: Path,
    **extra: object,
) -> None:
    rng = random.Random(0)
    items = rng.sample(pool, SAMPLE + PLANTED_OF_EACH)
    for index in range(PLANTED_OF_EACH):
        items[index] = {**plant(items[index], items[-1 - index], index), "group": "planted"}
    rng.shuffle(items)
    key = {str(number): item.pop("group") for number, item in enumerate(items)}
    sheet = {**extra, "items": [{"id": str(number), **item} for number, item in enumerate(items)]}
    (out / kind).mkdir(parents=True, exist_ok=True)
    (out / kind / "sheet.json").write_text(json.dumps(sheet, indent=1, ensure_ascii=False), "utf-8")
    (out / f"{kind}-key.json").write_text(json.dumps(key), "utf-8")


@app.command()
def questions(items: Path, out: Path) -> None:
    results = _lines(items)
    pool = [
        {
            "text": str(index),
            "question": q["question"],
            "key": q["answer"],
            "group": q["difficulty"],
        }
        for index, result in enumerate(results)
        for q in result["questions"]
    ]
    texts = {str(index): result["text"] for index, result in enumerate(results)}
    _write_sheet("questions", pool, _plant_in_question, out, texts=texts)


@app.command()
def sentences(items: Path, out: Path) -> None:
    pool = [
        {"keywords": row["keywords"], "sentence": text, "group": f"{len(row['keywords'])} keywords"}
        for row in _lines(items)
        for text in row["sentences"]
    ]
    _write_sheet("sentences", pool, _plant_in_sentence, out)


@app.command()
def count(folder: Path, labelled_by: str) -> None:
    figures: dict[str, Any] = {"labelled_by": labelled_by}
    for kind in ("questions", "sentences"):
        key = json.loads((folder / f"{kind}-key.json").read_text("utf-8"))
        verdicts = json.loads((folder / kind / "verdicts.json").read_text("utf-8"))
        groups: dict[str, list[Item]] = {}
        for number, group in key.items():
            groups.setdefault(group, []).append(verdicts[number])
        caught = sum(bool(verdict["faults"]) for verdict in groups.pop("planted"))
        if caught < LEAST_CAUGHT:
            raise SystemExit(
                f"The review caught {caught} faults planted in {kind} and does not count."
            )
        real = [verdict for group in groups.values() for verdict in group]
        faults = Counter(fault for verdict in real for fault in verdict["faults"])
        figures[kind] = {
            "planted_caught": caught,
            "usable": {
                name: share(sum(not verdict["faults"] for verdict in group), len(group))
                for name, group in [("all", real), *sorted(groups.items())]
            },
            "faults": {fault: share(number, len(real)) for fault, number in faults.most_common()},
        }
    single = groups["1 keywords"]
    figures["telling_with_one_keyword"] = share(sum(v["telling"] for v in single), len(single))
    save("review", "python -m benchmarks.review questions|sentences|count", figures)


if __name__ == "__main__":
    app()
