"""From a model's original files to the folder that its engine loads."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from safetensors import SafetensorError

from levelwise.core.errors import InputError, LevelwiseError, ModelError
from levelwise.models.cache.folders import work_folder
from levelwise.models.cache.progress import Meter, downloaded_bytes
from levelwise.models.cache.room import is_disk_full
from levelwise.models.cache.sources import FolderSource, HubSource
from levelwise.models.catalogue import GGUF_FILE, Model
from levelwise.models.conversion import BAD_ADAPTER
from levelwise.models.download.faults import DownloadError
from levelwise.models.notices import notify

Source = FolderSource | HubSource
_CONVERTER = "levelwise.models.conversion.small_models"


def prepare(model: Model, source: Source, meter: Meter) -> Path:
    try:
        if model.architecture == "gguf":
            return _shard_by_shard(model, source, meter)
        return _in_a_process(model, source)
    except DownloadError as error:
        kept = " What has arrived is kept." if downloaded_bytes(model) else ""
        # The page leaves out a sentence that holds a command.
        raise ModelError(
            f"Cannot download {model.repository}: {error}{kept} With a copy of its files, "
            f"you can run `levelwise models download {model.name} --from FOLDER`."
        ) from error


def _shard_by_shard(model: Model, source: Source, meter: Meter) -> Path:
    from levelwise.models.conversion.language_model import shards

    # Each source resumes only its own work: a folder may hold other weights than the hub.
    origin = os.fsencode(source.whole().resolve()) if isinstance(source, FolderSource) else b""
    out = work_folder(model) / f"gguf-{hashlib.sha256(origin).hexdigest()[:8]}"
    out.mkdir(exist_ok=True)

    try:
        if not (out / GGUF_FILE).is_file():
            shards.convert(source.file, out, meter.prepared)
    except LevelwiseError:
        raise
    except MemoryError as error:
        raise _no_memory(model) from error
    except (ValueError, LookupError, TypeError, EOFError, SafetensorError) as error:
        shutil.rmtree(out, ignore_errors=True)
        raise _unconverted(model, source, f"{type(error).__name__}: {error}") from error
    for leftover in filter(Path.is_dir, out.iterdir()):
        shutil.rmtree(leftover)
    return out


def _in_a_process(model: Model, source: Source) -> Path:
    """A process of its own gives back the memory, and keeps PyTorch out of this one."""
    original = source.whole()
    notify(f"Preparing {model.repository} for this computer. This happens once.")
    for earlier in work_folder(model).glob("converted-*"):
        shutil.rmtree(earlier, ignore_errors=True)
    # The name is this process's own: a killed predecessor's child may still be writing.
    out = work_folder(model) / f"converted-{os.getpid()}"
    command = [sys.executable, "-P", "-m", _CONVERTER, model.architecture]
    paths = [original, out, *([model.adapter.path] if model.adapter else [])]
    finished = subprocess.run([*command, *paths], capture_output=True, text=True, errors="replace")
    if not finished.returncode:
        return out
    cause, is_full = finished.stderr.strip().rsplit("\n", 1)[-1], is_disk_full()
    shutil.rmtree(out, ignore_errors=True)
    if finished.returncode == BAD_ADAPTER:
        raise InputError(cause)
    if is_full:
        raise OSError(errno.ENOSPC, cause)
    # The system ends a process that takes too much memory, without a word.
    if finished.returncode < 0 or "MemoryError" in cause or not cause:
        raise _no_memory(model)
    raise _unconverted(model, source, cause)


def _no_memory(model: Model) -> ModelError:
    return ModelError(
        f"Preparing {model.repository} was stopped, most likely for want of memory. "
        "Close other programs, and try again."
    )


def _unconverted(model: Model, source: Source, cause: str) -> ModelError:
    remedy = "Try again, and if it fails again, install levelwise afresh."
    if isinstance(source, FolderSource):
        remedy = f"Check that {source.whole()} holds all of that model's files, unchanged."
    return ModelError(f"Cannot prepare {model.repository} ({cause}). {remedy}")
