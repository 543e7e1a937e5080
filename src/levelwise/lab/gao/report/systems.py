"""Figures on the generators: quality, how the judges fare, the flip gap, and leaked answers."""

import json
from collections.abc import Callable
from typing import Any

from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.data.words import normalised
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.readers.readings import Reading
from levelwise.lab.gao.recipes import READERS, ReaderKind
from levelwise.lab.gao.report.paper import GAP_NAMES
from levelwise.lab.gao.report.sets import by_set, named
from levelwise.lab.gao.stages.generating import EXAMPLES, QUALITY, QUALITY_STAGE
from levelwise.lab.gao.stages.judging import read_judged
from levelwise.lab.gao.stages.run import HUMAN, Run, articles_of, generator_stage_name
from levelwise.lab.measures.intervals import Estimate, percent
from levelwise.lab.training.stages import read_record

_MEASURES: dict[str, Callable[[Reading, Item], float]] = {
    "exact_match": Reading.is_right,
    "f1": Reading.f1,
}


def system_figures(run: Run) -> dict[str, dict[str, Estimate]]:
    quality = json.loads((run.out / QUALITY_STAGE / QUALITY).read_bytes())
    items = [labelled.item for labelled in run.test]
    systems = {}
    for system in (*VARIANTS, HUMAN):
        questions = run.questions(system)
        leaks = list(map(leaks_answer, questions, items))
        systems[system] = {**quality.get(system, {}), "leak": percent(leaks, articles_of(run.test))}
        for kind in READERS:
            systems[system].update(_judged(run, system, kind))
    return systems


def example_figures(run: Run) -> list[dict[str, Any]]:
    record = read_record(run.out / generator_stage_name("DLPH-GDC"))
    return [
        {"sentence": sentence, "answer": answer, "easy": easy, "hard": hard}
        for (sentence, answer), (easy, hard) in zip(
            EXAMPLES, record["figures"]["examples"], strict=True
        )
    ]


def leaks_answer(question: str, item: Item) -> bool:
    """Whether the whole answer stands in the question, word for word."""
    return f" {normalised(item.context[item.start : item.end])} " in f" {normalised(question)} "


def _judged(run: Run, system: str, kind: ReaderKind) -> dict[str, Estimate]:
    as_labelled, flipped = read_judged(run, system, kind)
    figures = {}
    for name, measure in _MEASURES.items():
        scores = [measure(r, item) for r, (item, _) in zip(as_labelled, run.test, strict=True)]
        figures.update(named(f"{name}_{kind}", by_set(run.test, [[s] for s in scores], 100)))
        if flipped:
            # Always the score when asked for easy, less the score when asked for hard.
            gaps = [
                [(score - measure(other, item)) * (1 if difficulty == "easy" else -1)]
                for score, other, (item, difficulty) in zip(scores, flipped, run.test, strict=True)
            ]
            figures.update(named(f"{GAP_NAMES[name]}_{kind}", by_set(run.test, gaps, 100)))
    return figures
