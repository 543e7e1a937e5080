"""One process at a time works on a model."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from levelwise.models.cache.folders import cache_folder
from levelwise.models.cache.room import disk_fault
from levelwise.models.notices import notify


def lock_of(name: str) -> FileLock:
    return FileLock(cache_folder() / f"{name}.lock")


@contextmanager
def locked(name: str, pulse: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Also explains any failure to write to the cache."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        lock, is_told = lock_of(name), False
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.5)
            except Timeout:
                if not is_told:
                    notify(f"Waiting for another levelwise process to finish with {name}.")
                is_told = True
                pulse()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise disk_fault(error) from error
