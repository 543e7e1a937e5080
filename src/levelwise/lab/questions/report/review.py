"""A blind review on the paper's scales: the sheet that a rater sees, and what the ratings say."""

import json
import random
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from levelwise.core.errors import InputError
from levelwise.lab.questions.labels import DIFFICULTIES
from levelwise.lab.questions.report.sets import by_set, named
from levelwise.lab.questions.run import HUMAN, Run
from levelwise.lab.questions.squad import Item, read_text, refusal
from levelwise.lab.training.stages import digest
from levelwise.runtime.download import notify
from levelwise.text.files import write_file

SHEET, RATINGS = "review-sheet.json", "review-ratings.json"
SYSTEMS = (HUMAN, "Ans", "DLPH-GDC")
_PER_SET, _PLANTED, _LEAST_CAUGHT = 100, 10, 8
_SCALES = {
    "fluency": "3: grammatical and natural. 2: understandable, with faults. 1: broken.",
    "difficulty": "How hard it is to find the answer from the paragraph. 1: the question's words "
    "stand next to it. 2: some rewording, or a more distant clause. 3: needs inference, much "
    "rewording or several sentences. Rate what it asks; faulty language is not difficulty.",
    "relevance": "true if the question asks for the given answer, else false.",
}


class _Rating(BaseModel):
    fluency: Literal[1, 2, 3]
    difficulty: Literal[1, 2, 3]
    relevance: bool


class _Ratings(BaseModel):
    rated_by: str
    ratings: dict[str, _Rating]


class _Entry(NamedTuple):
    paragraph: str
    question: str
    answer: str

    @property
    def id(self) -> str:
        """From the content, so that a rating can never be taken for another question's."""
        return digest(json.dumps(self).encode())[:8]


def review_figures(run: Run) -> dict[str, Any] | None:
    """Writes the sheet. None until its ratings are in the run's folder."""
    rng = random.Random(0)
    order = rng.sample(range(len(run.test)), len(run.test))
    drawn = [
        index
        for difficulty in DIFFICULTIES
        for index in [i for i in order if run.test[i].difficulty == difficulty][:_PER_SET]
    ]
    questions = {system: run.questions(system) for system in SYSTEMS}
    entries = {s: [_entry(run.test[i].item, questions[s][i]) for i in drawn] for s in SYSTEMS}
    planted = [_plant(run.test[i].item, n) for n, i in enumerate(order[-_PLANTED:])]
    sheet = list(dict.fromkeys([*planted, *(e for system in SYSTEMS for e in entries[system])]))
    _write_sheet(run, rng.sample(sheet, len(sheet)))
    if not (given := _read_ratings(run, sheet)):
        return None
    faults = (given.ratings[entry.id] for entry in planted)
    caught = sum(not r.relevance if n % 2 else r.fluency < 3 for n, r in enumerate(faults))
    if caught < _LEAST_CAUGHT:
        notify(f"The review caught {caught} of {_PLANTED} planted faults, so it is left out.")
        return None
    items = [run.test[index] for index in drawn]
    systems: dict[str, dict[str, Any]] = {system: {} for system in SYSTEMS}
    for system in SYSTEMS:
        for scale in _SCALES:
            values = [[getattr(given.ratings[entry.id], scale)] for entry in entries[system]]
            sets = by_set(items, values, 100 if scale == "relevance" else 1)
            systems[system] |= {**named(scale, sets), f"{scale}_gap": sets["hard_minus_easy"]}
    return {"rated_by": given.rated_by, "inputs": len(drawn), "caught": caught, "systems": systems}


def _entry(item: Item, question: str) -> _Entry:
    return _Entry(item.context, " ".join(question.split()), item.context[item.start : item.end])


def _plant(item: Item, number: int) -> _Entry:
    """By turns, a question with its words reversed, and one that asks for something else."""
    words = item.question.rstrip("? ").split()
    scrambled = " ".join([words[0], *words[:0:-1]]) + "?"
    return _entry(item, "What did the critics think of the new menu?" if number % 2 else scrambled)


def _write_sheet(run: Run, entries: list[_Entry]) -> None:
    paragraphs: dict[str, list[dict[str, str]]] = {}
    for entry in entries:
        question = {"id": entry.id, "question": entry.question, "answer": entry.answer}
        paragraphs.setdefault(entry.paragraph, []).append(question)
    rating = {"fluency": 3, "difficulty": 1, "relevance": True}
    sheet = {
        "scales": _SCALES,
        f"form of {RATINGS}": {"rated_by": "who rated", "ratings": {"a question's id": rating}},
        "paragraphs": [{"text": text, "questions": own} for text, own in paragraphs.items()],
    }
    write_file(run.out / SHEET, json.dumps(sheet, indent=1, ensure_ascii=False))


def _read_ratings(run: Run, entries: list[_Entry]) -> _Ratings | None:
    path = run.out / RATINGS
    if not path.exists():
        return None
    text = read_text(path)
    try:
        given = _Ratings.model_validate(json.loads(text))
    except ValidationError as error:
        raise refusal(error, text, 0, path) from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}).") from None
    if missing := [entry.id for entry in entries if entry.id not in given.ratings]:
        notify(f"{path} lacks {len(missing)} ratings, such as {missing[0]}, so it is left out.")
        return None
    return given
