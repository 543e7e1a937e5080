"""Batching across requests: each runs until it needs a model, and then all are served at once."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from itertools import islice
from queue import SimpleQueue
from statistics import mode
from typing import Any, NamedTuple, TypeVar

In = TypeVar("In")
Out = TypeVar("Out")

_own = threading.local()


class _Call(NamedTuple):
    key: Hashable
    run: Callable[[list[Any]], list[Any]]
    inputs: list[Any]
    outcome: Future[list[Any]]


def is_in_step() -> bool:
    """Whether this thread is one of the tasks of `in_step`."""
    return hasattr(_own, "calls")


def pooled(key: Hashable, run: Callable[[list[In]], list[Out]], inputs: Sequence[In]) -> list[Out]:
    """`run(inputs)`. Inside `in_step`, calls with equal keys are joined into one."""
    if not is_in_step():
        return run(list(inputs))
    call = _Call(key, run, list(inputs), Future())
    _own.calls.put(call)
    return call.outcome.result()


def in_step(
    tasks: Sequence[Callable[[], Out]], meanwhile: Callable[[], None] = lambda: None
) -> Generator[Out, None, None]:
    """The tasks' results, in order. `meanwhile` is called often, and may raise to stop them.

    Each task has a thread, but only one runs at a time and in a fixed order, so they share
    everything safely and their batches never vary. The models run on the caller's thread, since
    every thread that ran one would keep its working memory.
    """
    running: deque[_Task] = deque()
    try:
        running.extend(map(_Task, tasks))
        while running:
            if running[0].call:
                meanwhile()
                _serve_the_longest_queue([(task, task.call) for task in running if task.call])
            else:
                yield running.popleft().outcome.result()
    finally:
        for task in running:
            if task.call:
                task.call.outcome.cancel()


def in_groups(
    tasks: Iterable[Callable[[], Out]], size: int, meanwhile: Callable[[], None] = lambda: None
) -> Iterator[Out]:
    """As `in_step`, for any number of tasks. Larger groups batch better, and take more memory."""
    rest = iter(tasks)
    while group := list(islice(rest, size)):
        yield from in_step(group, meanwhile)


class _Task:
    call: _Call | None
    """What it waits for. None once it has ended."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self.outcome: Future[Any] = Future()
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()
        self.await_call()

    def await_call(self) -> None:
        self.call = self._calls.get()

    def _run(self, work: Callable[[], Any]) -> None:
        _own.calls = self._calls
        try:
            self.outcome.set_result(work())
        except BaseException as error:
            self.outcome.set_exception(error)
        self._calls.put(None)


def _serve_the_longest_queue(waiting: list[tuple[_Task, _Call]]) -> None:
    key = mode(call.key for _, call in waiting)
    queue = [(task, call) for task, call in waiting if call.key == key]
    outputs = iter(queue[0][1].run([item for _, call in queue for item in call.inputs]))
    for task, call in queue:
        call.outcome.set_result([next(outputs) for _ in call.inputs])
        task.await_call()
