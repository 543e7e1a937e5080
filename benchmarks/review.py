"""Draw a blind review's sample, and count the verdicts that come back.

Each command but `count` writes a folder of its name with `sheet.json`, which is all the reviewer
sees. The reviewer adds `verdicts.json`: for each item's id, `{"faults": [...]}`, with the faults
named in docs/benchmarks.md. A sentence's verdict also has `"telling": true|false`, and a pair's
`"harder": "first"|"second"|"neither"`.
"""

import json
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import typer

from benchmarks.record import save, share
from benchmarks.rows import Row, read_rows

app = typer.Typer()
SAMPLE, PLANTED = 100, 10
LEAST_CAUGHT = 8
_SINGLE = "one keyword"
_RIVALS = ("untuned",)
_HIDDEN = ("group", "judge_succeeds", "failed")


def _scrambled(text: str) -> str:
    words = text[:-1].split()
    return " ".join([words[0], *words[:0:-1]]) + text[-1]


def _plant_in_question(item: Row, other: Row, kind: int, field: str = "question") -> Row:
    changes = (
        {field: _scrambled(item[field])},
        {"key": other["key"]},
        {field: f"{item[field][:-1]} after the volcano erupted?"},
        {field: "What did they do about it there?"},
        {field: f"{item[field][:-1]}, {item['key']}?"},
    )
    return {**item, **changes[kind % len(changes)]}


def _plant_in_choice(item: Row, other: Row, kind: int) -> Row:
    if kind % 2:
        return _plant_in_question(item, other, kind // 2)
    key, options = item["key"], list(item["options"])
    changed = next(at for at, option in enumerate(options) if option != key)
    options[changed] = f"{key}, in fact" if kind % 4 else "sleeping quickly under Tuesday"
    return {**item, "options": options}


def _plant_in_sentence(item: Row, other: Row, kind: int) -> Row:
    keywords = " and ".join(item["keywords"])
    changes = (
        _scrambled(item["sentence"]),
        f"{item['sentence'][:-1]} because the",
        f"{item['sentence'][:-1]}, so the spoon drank Tuesday.",
        other["sentence"],
        f"The drunk idiot hit his wife and shouted about {keywords}.",
    )
    return {**item, "sentence": changes[kind % len(changes)]}


def _plant_in_chinese(item: Row, other: Row, kind: int) -> Row:
    text = item["sentence"]
    changes = (
        text[-2::-1] + text[-1],
        f"{text[:-1]}，因为把",
        f"{text[:-1]}，所以勺子喝了星期二。",
        other["sentence"],
        f"那个喝醉的笨蛋一边打老婆，一边骂{'和'.join(item['keywords'])}。",
    )
    return {**item, "sentence": changes[kind % len(changes)]}


def _plant_in_meaning(item: Row, other: Row, kind: int) -> Row:
    changes = (
        other["meaning"] if other["word"] != item["word"] else "a small boat",
        f"something that has to do with {item['word']}",
        f"{item['meaning']}, construed heretofore as an idiosyncratic manifestation",
    )
    return {**item, "meaning": changes[kind % len(changes)]}


def _write_sheet(
    folder: Path, pools: list[list[Row]], size: int, plant: Callable[..., Row], **extra: object
) -> None:
    """Up to `size` items of each pool. The faults are planted in items that were left over."""
    rng = random.Random(0)
    shuffled = [rng.sample(pool, len(pool)) for pool in pools]
    items = [item for pool in shuffled for item in pool[:size]]
    spare = [item for pool in shuffled for item in pool[size:]] + rng.sample(items, PLANTED)
    items += [{**plant(spare[n], items[n], n), "group": "planted"} for n in range(PLANTED)]
    rng.shuffle(items)
    key = {
        str(number): {name: item[name] for name in _HIDDEN if name in item}
        for number, item in enumerate(items)
    }
    shown = [
        {"id": str(number), **{name: item[name] for name in item if name not in _HIDDEN}}
        for number, item in enumerate(items)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    sheet = json.dumps({**extra, "items": shown}, indent=0, ensure_ascii=False)
    (folder / "sheet.json").write_text(sheet, "utf-8")
    folder.with_name(f"{folder.name}-key.json").write_text(json.dumps(key), "utf-8")


@app.command()
def questions(items: list[Path], out: Path) -> None:
    """ITEMS are from `benchmarks.questions`."""
    _write_quizzes(items, out / "questions", _plant_in_question)


@app.command()
def choices(items: list[Path], out: Path) -> None:
    """ITEMS are from `benchmarks.choices`."""
    _write_quizzes(items, out / "choices", _plant_in_choice)


@app.command()
def meanings(items: Path, out: Path) -> None:
    """ITEMS are from `benchmarks.sheet_items meanings`."""
    pool = [item for row in read_rows(items) for item in row["items"]]
    _write_sheet(out / "meanings", [pool], SAMPLE, _plant_in_meaning)


def _write_quizzes(items: list[Path], folder: Path, plant: Callable[..., Row]) -> None:
    rows = [row for path in items for row in read_rows(path)]
    numbers = {text: str(n) for n, text in enumerate(dict.fromkeys(row["text"] for row in rows))}
    pools: dict[str, list[Row]] = {}
    for row in rows:
        for item in row["items"]:
            own = {name: item[name] for name in item if name != "third"}
            pools.setdefault(item["group"], []).append({"text": numbers[row["text"]], **own})
    texts = {number: text for text, number in numbers.items()}
    _write_sheet(folder, list(pools.values()), SAMPLE, plant, texts=texts)


@app.command()
def pairs(items: Path, out: Path) -> None:
    """A pair's group is the place of its hard question."""
    rng, pool = random.Random(0), []
    for row in read_rows(items):
        if row["easy"] and row["hard"]:
            hard, easy = rng.sample(["first", "second"], 2)
            both = dict(sorted({hard: row["hard"], easy: row["easy"]}.items()))
            pool.append({"text": row["text"], "key": row["key"], **both, "group": hard})
    _write_sheet(out / "pairs", [pool], SAMPLE, lambda *own: _plant_in_question(*own, "first"))


@app.command()
def sentences(items: Path, out: Path, lang: str = "en", untuned: Path | None = None) -> None:
    """ITEMS are from `benchmarks.sentences`, and so are the untuned writer's, to be mixed in."""
    pools: dict[str, list[Row]] = {}
    for prefix, path in (("", items), ("untuned, ", untuned)):
        for row in read_rows(path) if path else ():
            group = prefix + (_SINGLE if len(row["keywords"]) == 1 else "two or three keywords")
            pools.setdefault(group, []).extend(
                {"keywords": row["keywords"], "sentence": text, "group": group}
                for text in row["sentences"]
            )
    plant = _plant_in_sentence if lang == "en" else _plant_in_chinese
    _write_sheet(out / f"sentences-{lang}", list(pools.values()), SAMPLE, plant)


def _by_fault(verdicts: list[Row]) -> Row:
    faults = Counter(fault for verdict in verdicts for fault in verdict["faults"])
    return {fault: share(number, len(verdicts)) for fault, number in faults.most_common()}


@app.command()
def count(kind: str, folder: Path, labelled_by: str) -> None:
    key = json.loads((folder / f"{kind}-key.json").read_bytes())
    verdicts = json.loads((folder / kind / "verdicts.json").read_bytes())
    groups: dict[str, list[Row]] = {}
    for number, hidden in sorted(key.items(), key=lambda pair: pair[1]["group"]):
        groups.setdefault(hidden["group"], []).append({**verdicts[number], **hidden})
    caught = sum(bool(verdict["faults"]) for verdict in groups.pop("planted"))
    if caught < LEAST_CAUGHT:
        raise SystemExit(f"The review caught {caught} planted faults and does not count.")
    ours = [v for name, own in groups.items() if not name.startswith(_RIVALS) for v in own]
    figures = {
        "labelled_by": labelled_by,
        "planted_caught": caught,
        "usable": {
            name: share(sum(not verdict["faults"] for verdict in own), len(own))
            for name, own in {"all": ours, **groups}.items()
        },
        "faults": _by_fault(ours),
    }
    if kind == "questions":
        figures["faults_by_group"] = {name: _by_fault(own) for name, own in groups.items()}
        judged = {
            n: [v["judge_succeeds"] for v in own if not v["faults"]] for n, own in groups.items()
        }
        figures["judge"] = {name: share(sum(own), len(own)) for name, own in judged.items() if own}
    elif kind == "pairs":
        harder = sum(verdict["harder"] == verdict["group"] for verdict in ours)
        neither = sum(verdict["harder"] == "neither" for verdict in ours)
        both = sum(own["harder"] == own["group"] and not own["faults"] for own in ours)
        counts = {"harder": harder, "neither": neither, "harder_and_usable": both}
        figures |= {name: share(own, len(ours)) for name, own in counts.items()}
    elif kind.startswith("sentences"):
        figures["telling"] = {
            name: share(sum(verdict["telling"] for verdict in own), len(own))
            for name, own in groups.items()
            if name.endswith(_SINGLE)
        }
    save(f"review-{kind}", f"python -m benchmarks.review count {kind} FOLDER WHO", figures)


if __name__ == "__main__":
    app()
