"""A blind review on the paper's scales: the sheet that a rater sees, and what the ratings say."""

import json
import random
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.labels import DIFFICULTIES
from levelwise.lab.gao.report.sets import by_set, named
from levelwise.lab.gao.stages.run import HUMAN, Run
from levelwise.lab.reporting.ratings import PLANTED, counts, read_ratings, write_sheet
from levelwise.lab.training.stages import digest

SYSTEMS = (HUMAN, "Ans", "DLPH-GDC")
_PER_SET = 100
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
    planted = [_plant(run.test[i].item, n) for n, i in enumerate(order[-PLANTED:])]
    sheet = list(dict.fromkeys([*planted, *(e for system in SYSTEMS for e in entries[system])]))
    _write_sheet(run, rng.sample(sheet, len(sheet)))
    if not (given := read_ratings(run.out, _Rating, (entry.id for entry in sheet))):
        return None
    faults = (given.ratings[entry.id] for entry in planted)
    caught = sum(not r.relevance if n % 2 else r.fluency < 3 for n, r in enumerate(faults))
    if not counts(caught):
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
    listed = [{"text": text, "questions": own} for text, own in paragraphs.items()]
    example = _Rating(fluency=3, difficulty=1, relevance=True)
    write_sheet(run.out, _SCALES, example, paragraphs=listed)
