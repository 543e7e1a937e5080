"""The reviewed sentences of `datasets/sentence-reviews`."""

import csv
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

_ONE_HELD_OUT_IN = 6


class Reviewed(NamedTuple):
    keywords: str
    level: str
    sentence: str
    fault: str

    @property
    def is_held_out(self) -> bool:
        """From the critic. It is too sure of its own lessons for them to show its worth."""
        return crc32(self.keywords.encode()) % _ONE_HELD_OUT_IN == 0


def read_reviews(path: Path) -> list[Reviewed]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Reviewed(**row) for row in csv.DictReader(file, dialect="excel-tab")]
