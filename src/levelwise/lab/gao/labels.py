"""Difficulty labels: easy when both readers are exactly right, hard when both are wrong."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

from levelwise.core.errors import InputError
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.data.words import normalised
from levelwise.lab.gao.readers.readings import Reading
from levelwise.lab.training.rows import read_rows, write_rows

Difficulty = Literal["easy", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "hard")
LABELS = "labels.tsv.gz"


class Label(NamedTuple):
    difficulty: Difficulty
    key_probability: float
    """The mean of what the readers gave to the right answer."""


class Labelled(NamedTuple):
    item: Item
    difficulty: Difficulty


def question_key(item: Item) -> str:
    """The same in every copy of SQuAD, which its ids are not."""
    content = f"{normalised(item.title)}\n{normalised(item.question)}"
    return hashlib.sha256(content.encode()).hexdigest()[:12]


def label_of(item: Item, readings: Sequence[Reading]) -> Label | None:
    """None where the readers disagree."""
    verdicts = {reading.is_right(item) for reading in readings}
    if len(verdicts) > 1:
        return None
    probability = fmean(reading.key_probability for reading in readings)
    return Label("easy" if verdicts.pop() else "hard", round(probability, 2))


def by_key(judged: Iterable[tuple[Item, Label | None]]) -> dict[str, Label]:
    """A question that an article asks twice keeps its label only if it got that label twice."""
    found: dict[str, list[Label | None]] = {}
    for item, label in judged:
        found.setdefault(question_key(item), []).append(label)
    return {
        key: first
        for key, (first, *others) in sorted(found.items())
        if first and all(other and other.difficulty == first.difficulty for other in others)
    }


def with_labels(items: Iterable[Item], labels: Mapping[str, Label]) -> list[Labelled]:
    pairs = ((item, labels.get(question_key(item))) for item in items)
    return [Labelled(item, label.difficulty) for item, label in pairs if label]


def write_labels(path: Path, labels: Mapping[str, Label]) -> None:
    write_rows(path, ("key", *Label._fields), ((key, *label) for key, label in labels.items()))


def read_labels(path: Path) -> dict[str, Label]:
    try:
        return {
            key: Label("easy" if difficulty == "easy" else "hard", float(probability))
            for key, difficulty, probability in read_rows(path)
        }
    except (OSError, EOFError, ValueError, zlib.error):
        raise InputError(f"{path} holds no labels. Name the {LABELS} of a lab run.") from None
