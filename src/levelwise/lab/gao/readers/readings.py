"""Readers' answers, stored as offsets so that a file holds none of the data's text."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.readers.answer_scores import exact_match, f1
from levelwise.lab.training.rows import read_rows, write_rows


class Reading(NamedTuple):
    """A reader's answer, as offsets into the passage."""

    start: int
    end: int
    key_probability: float
    """What it gave to the right answer."""

    def is_right(self, item: Item) -> bool:
        return exact_match(item.context[self.start : self.end], item.answers)

    def f1(self, item: Item) -> float:
        return f1(item.context[self.start : self.end], item.answers)


def share_right(readings: Sequence[Reading], items: Sequence[Item]) -> float:
    return fmean(reading.is_right(item) for reading, item in zip(readings, items, strict=True))


def write_readings(path: Path, readings: Sequence[Reading]) -> None:
    write_rows(path, Reading._fields, readings)


def read_readings(path: Path) -> list[Reading]:
    return [Reading(int(start), int(end), float(key)) for start, end, key in read_rows(path)]
