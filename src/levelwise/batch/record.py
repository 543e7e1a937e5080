"""The record beside a batch's output: only the input and settings that began it may add to it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from levelwise.core.errors import InputError
from levelwise.core.results import VERSION
from levelwise.core.writing import explain, write_file


@contextmanager
def claimed(out: Path, basis: Mapping[str, str]) -> Iterator[str]:
    """Keeps other batches away from `out`. Yields the version of levelwise that began it."""
    with ExitStack() as stack:
        try:
            if not out.parent.is_dir() or (out.exists() and not out.is_file()):
                raise InputError(f"Cannot write {out}. Name a file in a folder that exists.")
            real, record = out.resolve(), out.with_name(f"{out.name}.batch")
            stack.enter_context(FileLock(real.with_name(f".{real.name}.lock"), timeout=0))
            old = _read(record, out) if out.exists() and out.stat().st_size else {}
        except Timeout:
            raise InputError(f"Another batch is writing {out}. Wait for it to end.") from None
        except OSError as error:
            raise InputError(f"Cannot write {out}: {explain(error)}") from None
        new = {**basis, "version": VERSION, **old}
        if changed := next((name for name in basis if new[name] != basis[name]), None):
            raise InputError(
                f"{out} was begun with another {changed}. Resume it with that one, "
                "or name another file."
            )
        if new != old:
            write_file(record, json.dumps(new))
        yield new["version"]


def _read(record: Path, out: Path) -> dict[str, str]:
    try:
        old = dict(json.loads(record.read_bytes()))
    except (OSError, ValueError, TypeError):
        old = {}
    if not old.keys() >= {"job", "input", "writer"}:
        raise InputError(
            f"{out} exists, and no {record.name} says which batch wrote it. Name another file."
        )
    return old
