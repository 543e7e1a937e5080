"""Where saved work lives, out of reach of the computer's other accounts."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from platformdirs import user_data_path

from levelwise.core import writing
from levelwise.core.errors import LevelwiseError


def data_folder() -> Path:
    chosen = os.environ.get("LEVELWISE_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("levelwise", appauthor=False)


def private_folder(name: str) -> Path:
    """A folder in the data folder, made if need be."""
    folder = data_folder() / name
    for own in (folder.parent, folder):
        own.mkdir(0o700, parents=True, exist_ok=True)
    close_to_others(folder)
    return folder


def close_to_others(folder: Path) -> None:
    # It may not exist yet, or be on a disk that has no modes.
    with suppress(OSError):
        if (mode := folder.stat().st_mode) & 0o077:
            folder.chmod(mode & 0o700)


def explaining(action: str) -> AbstractContextManager[None]:
    remedy = "LEVELWISE_DATA can name another folder."
    return writing.explaining(f"{action} in {data_folder()}", LevelwiseError, remedy)
