"""The model cache. A model's folder appears by one rename, so it is either whole or absent."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from levelwise.core.errors import ModelError
from levelwise.core.writing import flush
from levelwise.models.cache.folders import (
    cache_folder,
    folders_of,
    is_cached,
    is_unfinished,
    model_folder,
    name_of,
    size_of,
    size_on_disk,
    superseded,
    work_folder,
)
from levelwise.models.cache.locking import lock_of, locked
from levelwise.models.cache.progress import Meter, downloaded_megabytes, prepared_percent
from levelwise.models.cache.room import amount, check_disk, check_memory, peak_megabytes
from levelwise.models.catalogue import Model
from levelwise.models.download import notify

__all__ = [
    "amount",
    "cache_folder",
    "downloaded_megabytes",
    "fetch",
    "installing",
    "is_cached",
    "loading",
    "model_folder",
    "prepared_percent",
    "remove",
    "remove_superseded",
    "size_of",
    "size_on_disk",
    "superseded",
]


def fetch(
    model: Model, source: Path | None = None, *, pulse: Callable[[], None] = lambda: None
) -> Path:
    """The model's folder, made on first use from the hub's files or from those in `source`.

    `pulse` is called as the work goes on, and may raise to stop it. The next call resumes.
    """
    if not is_cached(model):
        with locked(model.name, pulse), closing(Meter(model, pulse)) as meter:
            if not is_cached(model):
                _make(model, source, meter)
    _tidy(model)
    return model_folder(model)


@contextmanager
def loading(model: Model) -> Iterator[Path]:
    """Give an engine the model's folder, and explain its failure to load what is there."""
    folder = fetch(model)
    try:
        yield folder
    except MemoryError as error:
        raise ModelError(
            f"There is too little free memory to load {model.repository}. "
            "Close other programs, and try again."
        ) from error
    except Exception as error:  # tokenizers and safetensors raise nothing more specific.
        raise ModelError(
            f"The model in {folder} cannot be loaded ({error}). "
            "Delete that folder and try again, and the model is downloaded afresh. "
            f"To delete it, run `levelwise models remove {model.name}`."
        ) from error


@contextmanager
def installing(model: Model, megabytes: float) -> Iterator[Path]:
    """Yield an empty folder, which becomes the model's once it is filled."""
    with locked(model.name):
        shutil.rmtree(filled := work_folder(model) / "unpacked", ignore_errors=True)
        check_disk(model, megabytes)
        filled.mkdir(parents=True)
        try:
            yield filled
            _publish(model, filled)
        finally:
            shutil.rmtree(filled, ignore_errors=True)
            with suppress(OSError):
                filled.parent.rmdir()
    _tidy(model)


def remove(model: Model) -> bool:
    """Delete every copy of the model, and any unfinished one. Returns whether there was one."""
    with locked(model.name):
        folders = folders_of(model.name)
        for folder in folders:
            _delete(folder)
    return not all(map(is_unfinished, folders))


def remove_superseded() -> int:
    """Returns the bytes that were freed."""
    freed = 0
    for folder in superseded():
        with locked(name_of(folder)):
            freed += size_of(folder)
            _delete(folder)
    return freed


def _make(model: Model, folder: Path | None, meter: Meter) -> None:
    # These are slow to import, and seldom needed.
    from levelwise.models.cache.preparing import Source, prepare
    from levelwise.models.cache.sources import FolderSource, HubSource

    source: Source = FolderSource(model, folder) if folder else HubSource(model, meter)
    _delete_unfinished(model, but=work_folder(model))
    # From a folder, nothing is downloaded, and no model grows when it is converted.
    peak = model.download_megabytes if folder else peak_megabytes(model)
    check_disk(model, peak - size_of(work_folder(model)) / 1e6)
    check_memory(model)
    work_folder(model).mkdir(exist_ok=True)
    upgrade = "" if folder else _upgrade_notice(model)
    if not folder:
        size = amount(model.download_megabytes)
        notify(f"{upgrade}Downloading {model.repository} ({size}), which {model.purpose}.")
    try:
        _publish(model, prepare(model, source, meter))
    except ModelError as error:
        if not size_of(work_folder(model)):
            _delete_unfinished(model)
        error.args = (f"{upgrade}{error}",)
        raise


def _upgrade_notice(model: Model) -> str:
    if all(map(is_unfinished, superseded())):
        return ""
    return (
        f"This version of levelwise needs a new download, of {amount(model.download_megabytes)}. "
        "The earlier version's models are kept. "
    )


def _publish(model: Model, made: Path) -> None:
    for file in made.iterdir():
        # Or a power cut could leave a finished folder of empty files.
        flush(file)
    if is_cached(model):
        shutil.rmtree(aside := work_folder(model) / "replaced", ignore_errors=True)
        model_folder(model).rename(aside)
    made.rename(model_folder(model))


def _tidy(model: Model) -> None:
    """Also on later uses, since the process that made the model may have been killed here."""
    if any(map(is_unfinished, folders_of(model.name))):
        # The cache may be read-only, or another process at work in it.
        with suppress(OSError), lock_of(model.name).acquire(timeout=0):
            _delete_unfinished(model)


def _delete_unfinished(model: Model, but: Path | None = None) -> None:
    for folder in filter(is_unfinished, folders_of(model.name)):
        if folder != but:
            shutil.rmtree(folder, ignore_errors=True)


def _delete(folder: Path) -> None:
    """Moved aside first, so that an interrupted deletion leaves no half of a model."""
    aside = folder if is_unfinished(folder) else folder.with_name(f"{name_of(folder)}.partial")
    if aside != folder and folder.exists():
        shutil.rmtree(aside, ignore_errors=True)
        folder.rename(aside)
    with suppress(FileNotFoundError):
        shutil.rmtree(aside)
