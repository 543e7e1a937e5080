"""Draw the blind review's sample, and count the verdicts that come back.

`draw` writes `sheet.json` for the reviewer and `key.json`, which the reviewer must not see. The
reviewer returns `verdicts.json`: for each item's id, `{"faults": [...], "telling": true|false}`,
with the faults named in docs/benchmarks.md.
"""

import json
import random
from collections import Counter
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


@app.command()
def draw(questions: Path, sentences: Path, out: Path) -> None:
    rng = random.Random(0)
    results = _lines(questions)
    pools = {
        "question": [
            {"text": index, "question": q["question"], "key": q["answer"], "group": q["difficulty"]}
            for index, result in enumerate(results)
            for q in result["questions"]
        ],
        "sentence": [
            {
                "keywords": row["keywords"],
                "sentence": text,
                "group": f"{len(row['keywords'])} keywords",
            }
            for row in _lines(sentences)
            for text in row["sentences"]
        ],
    }
    sheet: dict[str, Any] = {"texts": [result["text"] for result in results]}
    key = {}
    for (kind, pool), plant in zip(
        pools.items(), (_plant_in_question, _plant_in_sentence), strict=True
    ):
        items = rng.sample(pool, SAMPLE + PLANTED_OF_EACH)
        for index in range(PLANTED_OF_EACH):
            items[index] = {**plant(items[index], items[-1 - index], index), "group": "planted"}
        rng.shuffle(items)
        sheet[kind] = []
        for number, item in enumerate(items):
            key[f"{kind}-{number}"] = item.pop("group")
            sheet[kind].append({"id": f"{kind}-{number}", **item})
    out.mkdir(parents=True, exist_ok=True)
    (out / "sheet.json").write_text(json.dumps(sheet, indent=1, ensure_ascii=False), "utf-8")
    (out / "key.json").write_text(json.dumps(key), "utf-8")


@app.command()
def count(folder: Path, labelled_by: str) -> None:
    key, verdicts = (
        json.loads((folder / f"{n}.json").read_text("utf-8")) for n in ("key", "verdicts")
    )
    figures: dict[str, Any] = {"labelled_by": labelled_by}
    for kind in ("question", "sentence"):
        groups: dict[str, list[Item]] = {}
        for name in (name for name in key if name.startswith(kind)):
            groups.setdefault(key[name], []).append(verdicts[name])
        caught = sum(bool(verdict["faults"]) for verdict in groups.pop("planted"))
        if caught < LEAST_CAUGHT:
            raise SystemExit(
                f"The review caught {caught} planted {kind} faults and does not count."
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
    save("review", "python -m benchmarks.review draw|count", figures)


if __name__ == "__main__":
    app()
