"""A folder of JSON files of one kind. A save is whole or absent, and overwrites nothing unseen."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import regex
from filelock import FileLock
from platformdirs import user_data_path

from levelwise.core.errors import InputError, LevelwiseError, quote
from levelwise.core.writing import write_file

KEY = r"^[a-z0-9][a-z0-9_-]{0,63}$"


class NotFoundError(InputError):
    """Nothing is kept under that key."""


class ConflictError(InputError):
    """Someone else has saved it since it was read."""


class Kept(NamedTuple):
    key: str
    content: bytes
    modified: float

    @property
    def revision(self) -> str:
        return revision_of(self.content)


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def data_folder() -> Path:
    chosen = os.environ.get("LEVELWISE_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("levelwise", appauthor=False)


class Shelf:
    def __init__(self, kind: str) -> None:
        self._kind = kind

    def path(self, key: str) -> Path:
        if not regex.fullmatch(KEY, key):
            raise InputError(f"{quote(key)} is not a key. Use small letters and digits.", "key")
        # The prefix keeps keys such as `con` and `nul`, which Windows reserves, usable.
        return data_folder() / self._kind / f"{self._kind}-{key}.json"

    def all(self) -> list[Kept]:
        """The newest first."""
        files = (data_folder() / self._kind).glob(f"{self._kind}-*.json")
        keys = (file.stem.removeprefix(f"{self._kind}-") for file in files)
        kept = (self.find(key) for key in keys if regex.fullmatch(KEY, key))
        return sorted(filter(None, kept), key=lambda own: -own.modified)

    def find(self, key: str) -> Kept | None:
        try:
            return Kept(key, self.path(key).read_bytes(), self.path(key).stat().st_mtime)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read(self, key: str) -> Kept:
        if not (kept := self.find(key)):
            raise NotFoundError(f"Nothing is saved as {key} among the {self._kind}.", "key")
        return kept

    def write(self, key: str, content: bytes, replaces: str | None) -> str:
        """`replaces` is the revision that was last read, or None for a new file."""
        with self._locked():
            old = self.find(key)
            # The same content again is a retry of a save whose answer was lost.
            if old and old.revision != replaces and old.content != content:
                raise ConflictError(
                    "It was changed elsewhere since you opened it. Open it again, or save a copy.",
                    "If-Match",
                )
            try:
                write_file(self.path(key), content)
            except InputError as error:
                raise LevelwiseError(str(error)) from None
        return revision_of(content)

    def remove(self, key: str) -> None:
        """The file stays in the folder `deleted`, in case it was a mistake."""
        with self._locked():
            revision, path = self.read(key).revision, self.path(key)
            (path.parent / "deleted").mkdir(exist_ok=True)
            path.replace(path.parent / "deleted" / f"{path.stem}-{revision}.json")

    @contextmanager
    def _locked(self) -> Iterator[None]:
        folder = data_folder() / self._kind
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / ".lock"):
                yield
        except OSError as error:
            raise LevelwiseError(
                f"Cannot save in {folder}: {error.strerror or error}. "
                "Free some space, or set LEVELWISE_DATA to another folder."
            ) from None
