"""A model's way into the cache. Its folder appears by one rename, and so is whole or absent."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from levelwise.core.errors import ModelError
from levelwise.core.writing import flush
from levelwise.models.cache.folders import (
    is_cached,
    is_unfinished,
    model_folder,
    size_of,
    superseded,
    work_folder,
)
from levelwise.models.cache.locking import locked
from levelwise.models.cache.progress import Meter
from levelwise.models.cache.removing import delete_unfinished, tidy
from levelwise.models.cache.room import amount, check_disk, check_memory, peak_megabytes
from levelwise.models.catalogue import Model
from levelwise.models.notices import notify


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
    tidy(model)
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
    tidy(model)


def _make(model: Model, folder: Path | None, meter: Meter) -> None:
    # These are slow to import, and seldom needed.
    from levelwise.models.cache.preparing import Source, prepare
    from levelwise.models.cache.sources import FolderSource, HubSource

    source: Source = FolderSource(model, folder) if folder else HubSource(model, meter)
    delete_unfinished(model, but=work_folder(model))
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
            delete_unfinished(model)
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
