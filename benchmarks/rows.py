"""A long benchmark's items, a line each, so that it can be stopped and resumed."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from rich.progress import track

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def extend_rows(path: Path, tasks: Sequence[Callable[[], Row]]) -> list[Row]:
    """Run the tasks that have no line yet, and return every task's row."""
    path.touch()
    with path.open("a", encoding="utf-8") as file:
        for task in track(tasks[len(read_rows(path)) :], path.name):
            print(json.dumps(task()), file=file, flush=True)
    return read_rows(path)[: len(tasks)]
