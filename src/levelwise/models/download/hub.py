"""A repository's files, each resumed where it stopped and held to the hub's checksum."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import regex
from pydantic import BaseModel, TypeAdapter, ValidationError

from levelwise.models.catalogue import Model
from levelwise.models.download.connection import requested
from levelwise.models.download.faults import DownloadError, broken_off, not_the_hub

_SECONDS_BEFORE_RETRIES = (1, 3, 8)
_PLAIN_NAME = regex.compile(r"\w[\w.-]*")

Result = TypeVar("Result")


class _Large(BaseModel):
    oid: str


class HubFile(BaseModel):
    path: str
    size: int = 0
    oid: str
    lfs: _Large | None = None

    def is_at(self, path: Path) -> bool:
        """The hub gives a large file's SHA-256, and a small one's name in Git."""
        digest = hashlib.sha256() if self.lfs else hashlib.sha1(b"blob %d\0" % self.size)
        with path.open("rb") as file:
            return hashlib.file_digest(file, lambda: digest).hexdigest() == (self.lfs or self).oid


def list_files(model: Model) -> dict[str, HubFile]:
    def read() -> list[HubFile]:
        with requested(f"api/models/{model.repository}/tree/{model.revision}") as response:
            try:
                return TypeAdapter(list[HubFile]).validate_json(response.read())
            except ValidationError:
                raise not_the_hub(response.url) from None

    return {file.path: file for file in _retried(read) if _PLAIN_NAME.fullmatch(file.path)}


def download(model: Model, file: HubFile, target: Path, arrived: Callable[[int], None]) -> None:
    """Complete `target`, which may hold the start of the file. `arrived` is told its length."""
    address = f"{model.repository}/resolve/{model.revision}/{file.path}"
    target.touch()
    # The second round is for a start that was spoilt, as by a power cut.
    for _ in range(2):
        _retried(lambda: _go_on(address, file.size, target, arrived), lambda: target.stat().st_size)
        if file.is_at(target):
            return
        target.write_bytes(b"")
    raise DownloadError(
        f"{file.path} arrived damaged, twice. A proxy, a mirror or a virus scanner may be "
        "changing it. Try again on another network."
    )


def _go_on(address: str, size: int, target: Path, arrived: Callable[[int], None]) -> None:
    if (held := target.stat().st_size) >= size:
        return
    with requested(address, held) as response, target.open("r+b") as file:
        # A server that cannot resume sends it all, over the same bytes.
        start = file.seek(held if response.status_code == 206 else 0)
        length = response.headers.get("Content-Length")
        if length and "Content-Encoding" not in response.headers and start + int(length) != size:
            raise not_the_hub(response.url)
        for chunk in response.iter_bytes():
            file.write(chunk)
            file.flush()
            arrived(file.tell())
            if file.tell() > size:
                return
        if file.tell() < size:
            raise broken_off(response.url)


def _retried(attempt: Callable[[], Result], got: Callable[[], int] = int) -> Result:
    """Only tries that get no further count, so a bad connection is slow but finishes."""
    failures = 0
    while True:
        before = got()
        try:
            return attempt()
        except DownloadError as error:
            failures = 0 if got() > before else failures
            if not error.is_passing or failures == len(_SECONDS_BEFORE_RETRIES):
                raise
        time.sleep(_SECONDS_BEFORE_RETRIES[failures])
        failures += 1
