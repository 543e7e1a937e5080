"""Bounded queues, each with one thread, so that slow work never holds up quick work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TypeVar

from levelwise.core.errors import LevelwiseError

Outcome = TypeVar("Outcome")
_EVERYDAY_CHARACTERS = 30_000


class BusyError(LevelwiseError):
    """The queue is full."""


class Lane:
    def __init__(self, places: int) -> None:
        self._places = BoundedSemaphore(places)
        self._thread = ThreadPoolExecutor(max_workers=1)

    def submit(self, work: Callable[[], Outcome]) -> Future[Outcome]:
        if not self._places.acquire(blocking=False):
            raise BusyError("levelwise is busy with earlier requests. Try again shortly.")
        future = self._thread.submit(work)
        future.add_done_callback(lambda _: self._places.release())
        return future

    async def run(self, work: Callable[[], Outcome]) -> Outcome:
        return await asyncio.wrap_future(self.submit(work))


# Profiles of everyday texts.
QUICK = Lane(places=64)
# Files in and out, and long texts. The PDF library must not run in two threads at once.
BULK = Lane(places=16)
# Everything that needs a model. One at a time keeps memory bounded and both cores busy.
MODELS = Lane(places=16)


def for_text(characters: int) -> Lane:
    return QUICK if characters <= _EVERYDAY_CHARACTERS else BULK
