"""The model cache. A model's folder appears by one rename, so it is either whole or absent."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from levelwise.core.errors import InputError, ModelError
from levelwise.runtime.catalogue import Model
from levelwise.runtime.download import download, notify

BAD_ADAPTER = 3
"""An exit status of the process that converts."""


def cache_folder() -> Path:
    chosen = os.environ.get("LEVELWISE_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("levelwise", appauthor=False)


def model_folder(model: Model) -> Path:
    tuned = f"-{model.adapter.digest}" if model.adapter else ""
    return cache_folder() / f"{model.name}-{model.revision[:8]}-{model.layout}{tuned}"


def is_cached(model: Model) -> bool:
    return model_folder(model).is_dir()


def size_on_disk(model: Model) -> int:
    return sum(file.stat().st_size for file in model_folder(model).glob("*"))


def downloaded_megabytes(model: Model) -> int:
    if is_cached(model):
        return model.download_megabytes
    size = 0
    # Files come and go while a download runs.
    with suppress(OSError):
        size = sum(file.stat().st_size for file in (_work_folder(model) / "download").rglob("*"))
    return min(size // 1_000_000, model.download_megabytes)


def fetch(model: Model, source: Path | None = None) -> Path:
    """The model's folder, made on first use from the hub's files or from those in `source`."""
    folder = model_folder(model)
    if folder.is_dir():
        return folder
    if source and not (source / "model.safetensors").is_file():
        raise InputError(
            f"{source} has no model.safetensors. "
            f"Name a folder that holds the files of {model.repository}."
        )
    with _locked(model) as work:
        if not folder.is_dir():
            original = source or download(model, work / "download")
            _convert(model, original, work).rename(folder)
        shutil.rmtree(work, ignore_errors=True)
    return folder


@contextmanager
def installing(model: Model) -> Iterator[Path]:
    """Yield an empty folder, which becomes the model's once it is filled."""
    with _locked(model) as work:
        shutil.rmtree(filled := work / "unpacked", ignore_errors=True)
        filled.mkdir()
        try:
            yield filled
            if is_cached(model):
                model_folder(model).rename(work / f"replaced-{os.getpid()}")
            filled.rename(model_folder(model))
        finally:
            shutil.rmtree(work, ignore_errors=True)


def remove(model: Model) -> bool:
    """Delete the model and any unfinished download. Returns whether the model was there."""
    with _locked(model) as work:
        folders = list(cache_folder().glob(f"{model.name}-????????-*"))
        shutil.rmtree(work)
        for folder in folders:
            # Moved aside first, so that an interrupted deletion leaves no half of a model.
            shutil.rmtree(folder.rename(work))
    return bool(folders)


@contextmanager
def loading(model: Model) -> Iterator[Path]:
    """Give an engine the model's folder, and explain its failure to load what is there."""
    folder = fetch(model)
    try:
        yield folder
    except Exception as error:  # tokenizers and safetensors raise nothing more specific.
        raise ModelError(
            f"The model in {folder} cannot be loaded ({error}). "
            f"Run `levelwise models remove {model.name}`, then try again."
        ) from error


def _work_folder(model: Model) -> Path:
    return cache_folder() / f"{model.name}.partial"


@contextmanager
def _locked(model: Model) -> Iterator[Path]:
    """Keep other processes off the model, and yield a folder for work in progress."""
    work = _work_folder(model)
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        lock = FileLock(cache_folder() / f"{model.name}.lock")
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            notify(f"Waiting for another levelwise process to finish with {model.repository}.")
            lock.acquire()
        try:
            work.mkdir(exist_ok=True)
            yield work
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(
            f"Cannot write to the model cache {cache_folder()}: {error.strerror or error}. "
            "Free some space, or set LEVELWISE_CACHE to another folder."
        ) from error


def _convert(model: Model, original: Path, work: Path) -> Path:
    notify(f"Preparing {model.repository} for this computer. This happens once.")
    # The name is this process's own: a killed predecessor's child may still be writing.
    converted = work / f"converted-{os.getpid()}"
    shutil.rmtree(converted, ignore_errors=True)
    # A process of its own gives back the memory, and keeps PyTorch out of this one.
    command = [sys.executable, "-P", "-m", "levelwise.runtime.convert", model.architecture]
    paths = [original, converted, *([model.adapter.path] if model.adapter else [])]
    finished = subprocess.run([*command, *paths], capture_output=True, text=True, errors="replace")
    if finished.returncode:
        cause = finished.stderr.strip().rsplit("\n", 1)[-1] or "it was stopped"
        if finished.returncode == BAD_ADAPTER:
            raise InputError(cause)
        raise ModelError(
            f"Cannot prepare {model.repository}: {cause}. Check that 3 GB of memory and disk are "
            f"free, run `levelwise models remove {model.name}`, then try again."
        )
    return converted
