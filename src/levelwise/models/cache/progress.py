"""How far a model has got: as a bar in this terminal, and on disk for the page to read."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from levelwise.models.cache.folders import is_cached, size_of, work_folder
from levelwise.models.catalogue import Model
from levelwise.models.notices import RateBar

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
        self._downloading = RateBar(desc="Downloading", unit="B", unit_scale=True)
        self._preparing = RateBar(desc="Preparing", unit="part")

    def downloaded(self, done: int) -> None:
        self._preparing.close()
        self._downloading(done, max(done, self._model.download_megabytes * 1_000_000))
        self._pulse()

    def prepared(self, done: int, total: int) -> None:
        written = work_folder(self._model) / f"{_PREPARED}.new"
        written.write_text(str(100 * done // total))
        # On Windows this fails while the page is reading it.
        with suppress(PermissionError):
            written.replace(written.with_name(_PREPARED))
        self._downloading.close()
        self._preparing(done, total)
        self._pulse()

    def close(self) -> None:
        self._downloading.close()
        self._preparing.close()
