"""Several requests at a time, so that a server has work while this process checks its replies."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Outcome = TypeVar("Outcome")

_AT_ONCE = 4
_own = threading.local()


def overlapping(tasks: Iterable[Callable[[], Outcome]]) -> Iterator[Outcome]:
    """Their results, in order. Only their waits overlap, so they can share everything safely."""
    turn, stopped = threading.Lock(), threading.Event()

    def run(task: Callable[[], Outcome]) -> Outcome:
        _own.turn, _own.stopped = turn, stopped
        with turn:
            return task()

    with ThreadPoolExecutor(_AT_ONCE) as threads:
        try:
            yield from threads.map(run, tasks)
        finally:
            stopped.set()


@contextmanager
def waiting() -> Iterator[None]:
    """Inside `overlapping`, the other tasks may run meanwhile."""
    if not hasattr(_own, "turn"):
        yield
        return
    if _own.stopped.is_set():
        raise CancelledError
    _own.turn.release()
    try:
        yield
    finally:
        _own.turn.acquire()
