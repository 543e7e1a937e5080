"""How far a model has got: as a bar in this terminal, and on disk for the page to read."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from levelwise.models.cache.folders import is_cached, size_of, work_folder
from levelwise.models.catalogue import Model

_PREPARED = "prepared.txt"


def download_folder(model: Model) -> Path:
    return work_folder(model) / "download"


def used_folder(model: Model) -> Path:
    """A shard that was converted and deleted leaves an empty file here, named SIZE-NAME."""
    return work_folder(model) / "used"


def downloaded_bytes(model: Model) -> int:
    used = 0
    with suppress(OSError, ValueError):
        used = sum(int(mark.name.partition("-")[0]) for mark in used_folder(model).glob("[0-9]*"))
    return used + size_of(download_folder(model))


def downloaded_megabytes(model: Model) -> int:
    if is_cached(model):
        return model.download_megabytes
    return min(downloaded_bytes(model) // 1_000_000, model.download_megabytes)


def prepared_percent(model: Model) -> int:
    """Only the language model has steps between 0 and 100."""
    if is_cached(model):
        return 100
    with suppress(OSError, ValueError):
        return int((work_folder(model) / _PREPARED).read_bytes())
    return 0


class Meter:
    """One bar at a time, since downloading and converting take turns."""

    def __init__(self, model: Model, pulse: Callable[[], None]) -> None:
        self._model, self._pulse = model, pulse
        self._bar: Any = None

    def downloaded(self, done: int) -> None:
        total = max(done, self._model.download_megabytes * 1_000_000)
        self._show("Downloading", done, total, unit="B", unit_scale=True)

    def prepared(self, done: int, total: int) -> None:
        (written := work_folder(self._model) / f"{_PREPARED}.new").write_text(
            str(100 * done // total)
        )
        # On Windows this fails while the page is reading it.
        with suppress(PermissionError):
            written.replace(written.with_name(_PREPARED))
        self._show("Preparing", done, total, unit="part")

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None

    def _show(self, label: str, done: int, total: int, **style: object) -> None:
        from tqdm import tqdm

        if self._bar is None or self._bar.desc != label:
            self.close()
            # In a log file, a line a minute is enough.
            seconds = 0.5 if sys.stderr.isatty() else 60
            self._bar = tqdm(desc=label, total=total, initial=done, mininterval=seconds, **style)
        self._bar.update(done - self._bar.n)
        self._pulse()
