"""The k-fold protocol as stages: each fold's two readers, then the labels."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from levelwise.lab.gao.data.splits import Split, fold_of, k_folds
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.labels import LABELS, Label, by_key, label_of, write_labels
from levelwise.lab.gao.readers.readings import Reading, read_readings, share_right, write_readings
from levelwise.lab.gao.recipes import READERS, ReaderKind, ReaderSettings, Recipe
from levelwise.lab.training.stages import Stage, digest

LABELS_STAGE = "labels"
DEV_READINGS = "dev.tsv.gz"
_FOLD_READINGS = "fold.tsv.gz"


def reader_stage_name(kind: ReaderKind, fold: int) -> str:
    return f"reader-{fold + 1}-{kind}"


def digest_items(items: Sequence[Item]) -> str:
    """Of the content alone, so that another file format or other ids redo nothing."""
    return digest(json.dumps([item[1:] for item in items]).encode())


def labelling_stages(items: list[Item], dev: list[Item], recipe: Recipe) -> list[Stage]:
    """No reader learns from `dev`. Each reads all of it, and each fold's pair labels a part."""
    splits = k_folds(items, recipe.folds, recipe.validation_articles)
    stages = reader_stages(splits, dev, recipe)
    needs = tuple(stage.name for stage in stages)
    return [*stages, Stage(LABELS_STAGE, partial(_label, splits, dev), (LABELS,), needs=needs)]


def reader_stages(splits: list[Split], dev: list[Item], recipe: Recipe) -> list[Stage]:
    stages = []
    for fold, split in enumerate(splits):
        data = [digest_items(part) for part in (*split, dev)]
        for kind in READERS:
            settings = recipe.reader.model_copy(update={"kind": kind})
            stages.append(
                Stage(
                    reader_stage_name(kind, fold),
                    partial(_train_and_read, settings, split, dev),
                    (_FOLD_READINGS, DEV_READINGS),
                    {"reader": settings.model_dump(), "data": data},
                )
            )
    return stages


def _train_and_read(
    settings: ReaderSettings, split: Split, dev: list[Item], folder: Path
) -> dict[str, Any]:
    from levelwise.lab.gao.readers.reader import Reader

    reader = Reader(settings)
    errors = reader.learn(split.train, split.validation, folder)
    readings = reader.read(split.test)
    write_readings(folder / _FOLD_READINGS, readings)
    write_readings(folder / DEV_READINGS, reader.read(dev))
    return {
        "questions": {name: len(part) for name, part in split._asdict().items()},
        "validation_exact_match": [round(100 * (1 - error), 2) for error in errors],
        "fold_exact_match": round(100 * share_right(readings, split.test), 2),
    }


def _label(splits: list[Split], dev: list[Item], folder: Path) -> dict[str, Any]:
    labels = by_key(judged(splits, dev, folder.parent))
    write_labels(folder / LABELS, labels)
    easy = sum(label.difficulty == "easy" for label in labels.values())
    return {"easy": easy, "hard": len(labels) - easy}


def judged(splits: list[Split], dev: list[Item], out: Path) -> Iterator[tuple[Item, Label | None]]:
    for fold, split in enumerate(splits):
        for item, *pair in zip(split.test, *_both(out, fold, _FOLD_READINGS), strict=True):
            yield item, label_of(item, pair)
        for item, *pair in zip(dev, *_both(out, fold, DEV_READINGS), strict=True):
            if fold_of(item, len(splits)) == fold:
                yield item, label_of(item, pair)


def _both(out: Path, fold: int, name: str) -> list[list[Reading]]:
    return [read_readings(out / reader_stage_name(kind, fold) / name) for kind in READERS]
