"""A long benchmark's items, a line each, so that it can be stopped and resumed."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from joblib import Parallel, delayed
from rich.progress import track

from levelwise.models.hardware import thread_count

Row = dict[str, Any]
Tasks = Sequence[Callable[[], Row]]


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def extend_rows(path: Path, tasks: Tasks, *, timed: bool = False) -> list[Row]:
    """Run the tasks that have no line yet, and return every task's row.

    Each core takes a task, unless they are timed.
    """
    parallel = Parallel(1 if timed else thread_count(), return_as="generator")
    path.touch()
    left = tasks[len(read_rows(path)) :]
    with path.open("a", encoding="utf-8") as file:
        for row in track(parallel(delayed(task)() for task in left), path.name, len(left)):
            print(json.dumps(row), file=file, flush=True)
    return read_rows(path)[: len(tasks)]
