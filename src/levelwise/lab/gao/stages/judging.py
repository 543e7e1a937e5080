"""Stages: two readers learn from the generators' training articles, then read their questions."""

from functools import partial
from pathlib import Path
from typing import Any

from levelwise.lab.gao.data.splits import first_articles
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.readers.readings import Reading, read_readings, write_readings
from levelwise.lab.gao.recipes import READERS, ReaderKind, ReaderSettings
from levelwise.lab.gao.stages.labelling import DEV_READINGS, LABELS_STAGE, digest_items
from levelwise.lab.gao.stages.run import HUMAN, Run, generator_stage_name
from levelwise.lab.training.stages import WEIGHTS, Stage


def judge_stage_name(kind: ReaderKind) -> str:
    return f"judge-{kind}"


def judge_stages(run: Run) -> list[Stage]:
    data = [digest_items(part) for part in (*run.split, run.corpus.dev)]
    return [
        Stage(
            judge_stage_name(kind),
            partial(_train_judge, run, settings),
            (WEIGHTS, DEV_READINGS),
            {"reader": settings.model_dump(), "data": data},
        )
        for kind in READERS
        for settings in [run.recipe.reader.model_copy(update={"kind": kind})]
    ]


def judging_stages(run: Run) -> list[Stage]:
    needs = (LABELS_STAGE, *map(judge_stage_name, READERS))
    return [
        Stage(
            _stage_name(system),
            partial(_judge, run, system),
            tuple(map(_file_name, READERS)),
            needs=needs if system == HUMAN else (*needs, generator_stage_name(system)),
        )
        for system in (HUMAN, *VARIANTS)
    ]


def read_judged(run: Run, system: str, kind: ReaderKind) -> tuple[list[Reading], list[Reading]]:
    """Readings of the questions as labelled, and of the flipped ones if the label matters."""
    readings = read_readings(run.out / _stage_name(system) / _file_name(kind))
    return readings[: len(run.test)], readings[len(run.test) :]


def _stage_name(system: str) -> str:
    return f"judging-{system.lower()}"


def _file_name(kind: ReaderKind) -> str:
    return f"{kind}.tsv.gz"


def _train_judge(run: Run, settings: ReaderSettings, folder: Path) -> dict[str, Any]:
    from levelwise.lab.gao.readers.reader import Reader

    validation = first_articles(run.split.validation, run.recipe.validation_articles)
    reader = Reader(settings)
    errors = reader.learn(run.split.train, validation, folder)
    reader.save(folder / WEIGHTS)
    write_readings(folder / DEV_READINGS, Reader.load(folder / WEIGHTS).read(run.corpus.dev))
    return {
        "questions": {"train": len(run.split.train), "validation": len(validation)},
        "validation_exact_match": [round(100 * (1 - error), 2) for error in errors],
    }


def _judge(run: Run, system: str, folder: Path) -> dict[str, Any]:
    from levelwise.lab.gao.readers.reader import Reader

    items = [labelled.item for labelled in run.test]
    if system != HUMAN:
        written = run.written(system)
        items = [
            item._replace(question=question)
            for questions in (written if VARIANTS[system].is_controlled else [written.as_labelled])
            for item, question in zip(items, questions, strict=True)
        ]
    for kind in READERS:
        judge = Reader.load(run.out / judge_stage_name(kind) / WEIGHTS)
        write_readings(folder / _file_name(kind), judge.read(items))
    return {"questions": len(items)}
