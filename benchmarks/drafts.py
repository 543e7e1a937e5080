"""Unchecked questions on tuning texts: which model writes them best, and what each check earns.

`draw` writes a folder for the reviewer, as `benchmarks.review questions` does.
"""

import json
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import typer

from benchmarks.articles import quiz_texts
from benchmarks.record import save, share
from benchmarks.review import LEAST_CAUGHT, _plant_in_question, _write_quizzes
from benchmarks.rows import Row, extend_rows
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.questions.answer import Answer
from levelwise.questions.draft import Draft
from levelwise.questions.english import checks
from levelwise.questions.english.writer import ModelWriter
from levelwise.questions.writers.quick.writer import QuickWriter

app = typer.Typer()
_OURS = "SmolLM3-3B, Q4_K"


def _item(source: Text, draft: Draft, group: str) -> Row:
    return {"group": group, "question": draft.question, "key": draft.answer.line(source)}


def _checked(source: Text, draft: Draft, group: str) -> Row:
    failed = [own.__name__ for own in checks.QUICK if own(source, draft)]
    # The verdict is dear, and can only earn something where few others object.
    if len(failed) < 2 and checks.model_fault(source, BUILT_IN.language_model, draft):
        failed.append("verdict")
    return _item(source, draft, group) | {"failed": failed}


def _ours(source: Text, part: range) -> Iterator[Row]:
    writer = ModelWriter(BUILT_IN.language_model, source, 0)
    chosen = list(writer.own_choice(part, _is_free))
    picked = list(writer.about(part, "hard", 0, _is_free))[len(chosen) :]
    for group, drafts in ((_OURS, chosen), ("picked answers", picked)):
        for draft in drafts:
            yield (item := _checked(source, draft, group))
            if draft.difficulty == "easy" and not item["failed"]:
                hard = (own for own in writer.harder(draft, 0) if own.difficulty == "hard")
                yield from (_checked(source, own, "reworded") for own in islice(hard, 1))
    for draft in islice(QuickWriter(source).about(part, "easy", 0, _is_free), 0, 4, 2):
        yield _checked(source, draft, "quick")


def _is_free(answer: Answer) -> bool:
    return True


def _drafts(source: Text, part: range, model: Path | None, name: str) -> Row:
    if not model:
        return {"text": source.string, "items": list(_ours(source, part))}
    drafts = ModelWriter(WriterChoice(source=model).language_model, source, 0).own_choice(
        part, _is_free
    )
    return {"text": source.string, "items": [_item(source, own, name) for own in drafts]}


@app.command()
def make(
    data: Path, items: Path, texts: list[int], model: Path | None = None, name: str = ""
) -> None:
    """TEXTS number the tuning texts. Another `--model` only chooses its own questions."""
    every = quiz_texts(data, tuning=True)
    sources = [Text(every[at]) for at in texts]
    extend_rows(
        items, [partial(_drafts, own, at, model, name) for own in sources for at in own.parts]
    )


@app.command()
def draw(items: list[Path], out: Path) -> None:
    _write_quizzes(items, out / "drafts", _plant_in_question)


@app.command()
def count(folder: Path, labelled_by: str) -> None:
    key = json.loads((folder / "drafts-key.json").read_bytes())
    verdicts = json.loads((folder / "drafts" / "verdicts.json").read_bytes())
    drafts = [{**own, "is_usable": not verdicts[at]["faults"]} for at, own in key.items()]
    caught = sum(not own["is_usable"] for own in drafts if own["group"] == "planted")
    if caught < LEAST_CAUGHT:
        raise SystemExit(f"The review caught {caught} planted faults and does not count.")
    drafts = [own for own in drafts if own["group"] != "planted"]
    checked = [own for own in drafts if "failed" in own]
    figures = {
        "labelled_by": labelled_by,
        "planted_caught": caught,
        "usable": {
            name: _usable([own for own in drafts if own["group"] == name])
            for name in sorted({own["group"] for own in drafts})
        },
        "passed": _usable([own for own in checked if not own["failed"]]),
        "checks": {
            name: {
                "rejects": _tally([own for own in checked if name in own["failed"]]),
                "alone": _tally([own for own in checked if own["failed"] == [name]]),
            }
            for name in [*(own.__name__ for own in checks.QUICK), "verdict"]
        },
    }
    save("review-drafts", "python -m benchmarks.drafts count FOLDER WHO", figures)


def _usable(drafts: list[Row]) -> Row:
    return share(sum(own["is_usable"] for own in drafts), len(drafts))


def _tally(drafts: list[Row]) -> Row:
    return {"faulty": sum(not own["is_usable"] for own in drafts), "of": len(drafts)}


if __name__ == "__main__":
    app()
