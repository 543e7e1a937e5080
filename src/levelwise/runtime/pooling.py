"""Batching across requests: each runs until it needs a model, and then all are served at once."""

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from statistics import mode
from typing import Any, NamedTuple, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")

_own = threading.local()


def pooled(key: Hashable, run: Callable[[list[In]], list[Out]], inputs: Sequence[In]) -> list[Out]:
    """`run(inputs)`. Inside `in_step`, calls with equal keys are joined into one."""
    pool: _Pool | None = getattr(_own, "pool", None)
    return pool.call(key, run, list(inputs)) if pool else run(list(inputs))


@contextmanager
def in_step(tasks: Sequence[Callable[[], Out]]) -> Iterator[list[Future[Out]]]:
    """Each has a thread, but only one runs at a time, so they share everything safely.

    Those that have not finished when the block is left stop at their next call.
    """
    pool = _Pool(len(tasks))
    outcomes: list[Future[Out]] = [Future() for _ in tasks]
    for place, (task, outcome) in enumerate(zip(tasks, outcomes, strict=True)):
        threading.Thread(target=pool.run, args=(place, task, outcome), daemon=True).start()
    try:
        yield outcomes
    finally:
        pool.is_stopped = True
        wait(outcomes)


class _Call(NamedTuple):
    key: Hashable
    run: Callable[[list[Any]], list[Any]]
    inputs: list[Any]
    outcome: Future[list[Any]]


class _Pool:
    def __init__(self, size: int) -> None:
        self.is_stopped = False
        self._turn = threading.Condition()
        self._not_waiting = size
        self._calls: dict[int, _Call] = {}

    def run(self, place: int, task: Callable[[], Any], outcome: Future[Any]) -> None:
        _own.pool, _own.place = self, place
        with self._turn:
            try:
                outcome.set_result(task())
            except Exception as error:
                outcome.set_exception(error)
            self._step_aside()

    def call(self, key: Hashable, run: Any, inputs: list[Any]) -> list[Any]:
        if self.is_stopped:
            raise CancelledError
        call = self._calls[_own.place] = _Call(key, run, inputs, Future())
        self._step_aside()
        self._turn.wait_for(call.outcome.done)
        return call.outcome.result()

    def _step_aside(self) -> None:
        """The last to do so serves the longest queue."""
        self._not_waiting -= 1
        if self._not_waiting or not self._calls:
            return
        # By the tasks' places, so that the batches and their rounding do not depend on timing.
        keys = {place: self._calls[place].key for place in sorted(self._calls)}
        commonest = mode(keys.values())
        calls = [self._calls.pop(place) for place, key in keys.items() if key == commonest]
        try:
            outputs = iter(calls[0].run([item for call in calls for item in call.inputs]))
            shares = [[next(outputs) for _ in call.inputs] for call in calls]
        except Exception as error:
            for call in calls:
                call.outcome.set_exception(error)
        else:
            for call, share in zip(calls, shares, strict=True):
                call.outcome.set_result(share)
        self._not_waiting += len(calls)
        self._turn.notify_all()
