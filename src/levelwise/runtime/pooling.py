"""Batching across requests: each runs until it needs a model, and then all are served at once."""

import threading
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")

_own = threading.local()


def pooled(key: Hashable, run: Callable[[list[In]], list[Out]], inputs: Sequence[In]) -> list[Out]:
    """`run(inputs)`. Inside `in_step`, calls with equal keys are joined into one."""
    pool: _Pool | None = getattr(_own, "pool", None)
    return pool.call(key, run, list(inputs)) if pool else run(list(inputs))


def in_step(tasks: Sequence[Callable[[], Out]]) -> list[Future[Out]]:
    """Each has a thread, but only one runs at a time, so they share everything safely."""
    pool = _Pool(len(tasks))
    outcomes: list[Future[Out]] = [Future() for _ in tasks]
    for task, outcome in zip(tasks, outcomes, strict=True):
        threading.Thread(target=pool.run, args=(task, outcome), daemon=True).start()
    return outcomes


class _Call(NamedTuple):
    run: Callable[[list[Any]], list[Any]]
    inputs: list[Any]
    outcome: Future[list[Any]]


class _Pool:
    def __init__(self, size: int) -> None:
        self._turn = threading.Condition()
        self._not_waiting = size
        self._calls: dict[Hashable, list[_Call]] = {}

    def run(self, task: Callable[[], Any], outcome: Future[Any]) -> None:
        _own.pool = self
        with self._turn:
            try:
                outcome.set_result(task())
            except Exception as error:
                outcome.set_exception(error)
            self._step_aside()

    def call(self, key: Hashable, run: Any, inputs: list[Any]) -> list[Any]:
        call = _Call(run, inputs, Future())
        self._calls.setdefault(key, []).append(call)
        self._step_aside()
        self._turn.wait_for(call.outcome.done)
        return call.outcome.result()

    def _step_aside(self) -> None:
        """The last to do so serves the longest queue."""
        self._not_waiting -= 1
        if self._not_waiting or not self._calls:
            return
        calls = self._calls.pop(max(self._calls, key=lambda key: len(self._calls[key])))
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
