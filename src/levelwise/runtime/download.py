"""A model's original files, from the Hugging Face hub."""

import errno
import sys
from pathlib import Path

from levelwise.core.errors import ModelError
from levelwise.runtime.catalogue import Model

_FILES = ["*.json", "merges.txt", "model.safetensors"]


def notify(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def download(model: Model, folder: Path) -> Path:
    """Fetch the files with a progress bar. Those that an earlier try finished are kept."""
    from huggingface_hub import model_info, snapshot_download

    notify(
        f"Downloading {model.repository} ({model.download_megabytes} MB), which {model.purpose}."
    )
    cause: Exception | None = None
    try:
        # Offline, this fails at once, where the download would retry for half a minute.
        model_info(model.repository, timeout=30)
        snapshot_download(
            model.repository, revision=model.revision, local_dir=folder, allow_patterns=_FILES
        )
    except Exception as error:  # The hub passes on the errors of whichever HTTP client it uses.
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES):
            raise
        cause = error
    # Offline, the hub reports success on a folder that an interrupted download left behind.
    if cause or not (folder / "model.safetensors").is_file():
        raise ModelError(
            f"Cannot download {model.repository}, and it is not on this computer yet. "
            "Connect to the internet and run `levelwise models download` once; after that "
            "levelwise works offline. Or copy the model's files here from huggingface.co and run "
            f"`levelwise models download {model.name} --from FOLDER`."
        ) from cause
    return folder
