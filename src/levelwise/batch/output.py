"""A batch's output, which only grows, and only from the input and settings that began it."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from levelwise.core.errors import InputError, LevelwiseError
from levelwise.core.writing import write_file


class Output:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.tally: Counter[str] = Counter()
        """Lines that are `whole`, `short` of items, or an `error`."""
        file.seek(0)
        kept = 0
        for line in file:
            if not line.endswith(b"\n"):
                break
            self._count(line)
            kept += len(line)
        # A kill can leave half a line.
        file.truncate(kept)

    def append(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()
        os.fsync(self._file.fileno())
        self._count(line)

    def _count(self, line: bytes) -> None:
        try:
            fields = json.loads(line)
            kind = "error" if "error" in fields else "short" if fields["shortfall"] else "whole"
        except (ValueError, KeyError, TypeError):
            raise InputError(
                f"{self._file.name}, line {self.tally.total() + 1} is damaged. "
                "Delete it and the lines after it, then run the command again."
            ) from None
        self.tally[kind] += 1


@contextmanager
def resumed(path: Path, basis: Mapping[str, object]) -> Iterator[Output]:
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"Cannot write {path}. Name a file in a folder that exists.")
    record = path.with_name(f"{path.name}.batch")
    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=0):
            if path.exists() and path.stat().st_size:
                _check_basis(path, record, basis)
            write_file(record, json.dumps(basis))
            with path.open("a+b") as file:
                yield Output(file)
    except Timeout:
        raise InputError(f"Another batch is writing {path}. Wait for it to end.") from None
    except OSError as error:
        raise LevelwiseError(
            f"Cannot write {path}: {error.strerror}. Mend that, then run it again to resume."
        ) from None


def _check_basis(path: Path, record: Path, basis: Mapping[str, object]) -> None:
    try:
        old = dict(json.loads(record.read_bytes()))
    except (OSError, ValueError, TypeError):
        raise InputError(
            f"{path} exists, and no {record.name} says which batch wrote it. Name another file."
        ) from None
    if changed := [name for name in basis if old.get(name) != basis[name]]:
        raise InputError(
            f"{path} was begun with another {' and '.join(changed)}. Delete it, or name another."
        )
