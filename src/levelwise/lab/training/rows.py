"""A stage's table as gzipped TSV. The same rows always give the same bytes."""

import csv
import gzip
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from levelwise.core.writing import write_file


def write_rows(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([header, *rows])
    write_file(path, gzip.compress(text.getvalue().encode(), mtime=0))


def read_rows(path: Path) -> list[list[str]]:
    """Without the header."""
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t"))[1:]
