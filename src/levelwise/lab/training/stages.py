"""A run is a list of stages, each with a folder, and redone only when what it rests on changes."""

import hashlib
import json
import multiprocessing
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from levelwise.core.errors import InputError, LevelwiseError, quote
from levelwise.core.writing import write_file
from levelwise.lab.training.code_digest import code_digest
from levelwise.lab.training.hardware import describe_hardware
from levelwise.models.hardware import thread_count
from levelwise.models.notices import notify

RECORD = "stage.json"
WEIGHTS = "weights.safetensors"
ARCHIVE = "archive.txt"
"""In a published run's folder. It says which code made the stages, and they are kept as it did."""
_STARTED = "started.json"
_REPLACED = ".replaced"


@dataclass(frozen=True)
class Stage:
    name: str
    work: Callable[[Path], Mapping[str, Any]]
    """Writes the results into the folder it is given, and returns figures for the record."""
    results: tuple[str, ...]
    """The files that later stages read."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Everything that the results depend on, but for earlier stages. Data appears as a digest."""
    needs: tuple[str, ...] = ()
    code: str = field(init=False)

    def __post_init__(self) -> None:
        # Now, because the files may be edited during a run of hours.
        object.__setattr__(self, "code", code_digest(self.work))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def read_record(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / RECORD).read_bytes()))


def run_stages(
    stages: Sequence[Stage], out: Path, *, only: Sequence[str] = (), jobs: int = 1
) -> None:
    """Run the stages that match `only`, or all, with those that they need, `jobs` at a time."""
    wanted = _select(stages, only)
    try:
        out.mkdir(parents=True, exist_ok=True)
        lock = FileLock(out / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another run is using {out}. Wait for it, or name another.") from None
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Name another folder.") from None
    with lock:
        _run_all(wanted, out, jobs)


def _select(stages: Sequence[Stage], patterns: Sequence[str]) -> list[Stage]:
    names: set[str] = set()
    for pattern in patterns or ["*"]:
        matching = {stage.name for stage in stages if fnmatch(stage.name, pattern.lower())}
        if not matching:
            known = ", ".join(stage.name for stage in stages)
            raise InputError(f"No stage matches {quote(pattern)}. The stages are {known}.")
        names |= matching
    for stage in reversed(stages):
        if stage.name in names:
            names.update(stage.needs)
    return [stage for stage in stages if stage.name in names]


def _run_all(waiting: list[Stage], out: Path, jobs: int) -> None:
    done: set[str] = set()
    running: dict[Future[None], str] = {}
    context = multiprocessing.get_context("spawn")
    threads = max(1, thread_count() // jobs)
    with ProcessPoolExecutor(jobs, context, _start_worker, (threads,)) as workers:
        while waiting or running:
            ready = next((stage for stage in waiting if done.issuperset(stage.needs)), None)
            if ready and len(running) < jobs:
                waiting.remove(ready)
                basis = _basis(ready, out)
                if _keep_or_set_aside(ready, out / ready.name, basis):
                    done.add(ready.name)
                elif jobs == 1:
                    _run(ready, out / ready.name, basis)
                    done.add(ready.name)
                else:
                    running[workers.submit(_run, ready, out / ready.name, basis)] = ready.name
                    # The pool would not see a process die until the next task after its start.
                    workers.submit(int)
                continue
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                try:
                    future.result()
                except BrokenProcessPool:
                    raise LevelwiseError(
                        f"The process for {' or '.join(running.values())} was stopped, perhaps for "
                        "want of memory. Run the command again, with fewer --jobs, to resume."
                    ) from None
                done.add(running.pop(future))


def _start_worker(threads: int) -> None:
    os.environ["OMP_NUM_THREADS"] = str(threads)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(threads)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker that outlived a killed run would write into the folder of the resumed one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _basis(stage: Stage, out: Path) -> dict[str, Any]:
    inputs = {name: read_record(out / name)["results"] for name in stage.needs}
    basis = {"settings": stage.settings, "inputs": inputs, "code": stage.code}
    return dict(json.loads(json.dumps(basis)))


def _digests(stage: Stage, folder: Path) -> dict[str, str]:
    return {name: digest((folder / name).read_bytes()) for name in stage.results}


def _changes(stage: Stage, folder: Path, basis: dict[str, Any]) -> list[str] | None:
    """Which parts of its basis have changed since it was finished, if it was."""
    try:
        record = read_record(folder)
        changed = [part for part in basis if record["basis"].get(part) != basis[part]]
        return changed if record["results"] == _digests(stage, folder) else None
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _keep_or_set_aside(stage: Stage, folder: Path, basis: dict[str, Any]) -> bool:
    """Returns whether finished results are there to be used."""
    if (changes := _changes(stage, folder, basis)) is None:
        return False
    if not changes:
        notify(f"{stage.name}: already done")
        return True
    if changes == ["code"] and (folder.parent / ARCHIVE).is_file():
        notify(f"{stage.name}: taken from the archive, and not made by today's code")
        return True
    # An upgrade is enough to get here, and the results may have taken hours.
    shutil.rmtree(aside := folder.parent / _REPLACED / folder.name, ignore_errors=True)
    aside.parent.mkdir(exist_ok=True)
    folder.rename(aside)
    notify(f"{stage.name}: a change of {' and '.join(changes)}; the old results are now in {aside}")
    return False


def _run(stage: Stage, folder: Path, basis: dict[str, Any]) -> None:
    started = folder / _STARTED
    is_resumed = started.exists() and json.loads(started.read_bytes()) == basis
    notify(f"{stage.name}: {'resuming' if is_resumed else 'starting'}")
    archived = _archived_record(folder, basis)
    if not is_resumed:
        _clear(folder)
        write_file(started, json.dumps(basis))
    clock = time.monotonic()
    figures = stage.work(folder)
    record = {
        "basis": basis,
        "results": _digests(stage, folder),
        "figures": figures,
        "minutes": None if is_resumed else round((time.monotonic() - clock) / 60, 1),
        "hardware": describe_hardware(),
        "threads": thread_count(),
    }
    is_astray = archived and archived["results"] != record["results"]
    write_file(folder / RECORD, json.dumps(archived if is_astray else record, indent=1) + "\n")
    for leftover in (started, *folder.glob("*.pt"), *folder.glob(".*.partial")):
        leftover.unlink()
    if is_astray:
        raise InputError(
            f"This version's code no longer makes the {stage.name} that the archive's other stages "
            f"rest on. To rebuild its report, use the code that {folder.parent / ARCHIVE} names. "
            "To train afresh, name another folder."
        )


def _archived_record(folder: Path, basis: dict[str, Any]) -> dict[str, Any] | None:
    """An archive leaves out large results, which must come out the same when made again."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        record = read_record(folder)
        if (folder.parent / ARCHIVE).is_file() and basis == record["basis"] | {
            "code": basis["code"]
        }:
            return record
    return None


def _clear(folder: Path) -> None:
    is_ours = (folder / RECORD).exists() or (folder / _STARTED).exists()
    if is_ours:
        shutil.rmtree(folder)
    elif folder.is_file() or any(folder.glob("[!.]*")):
        raise InputError(f"{folder} holds something that no run made. Name another folder.")
    folder.mkdir(exist_ok=True)
