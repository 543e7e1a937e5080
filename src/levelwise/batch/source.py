"""A batch's input, read a line at a time."""

import codecs
import hashlib
import json
from bisect import bisect, bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from levelwise.batch.lines import Line, id_of
from levelwise.core.errors import InputError
from levelwise.core.limits import MAX_JSON_BYTES
from levelwise.core.writing import explaining


def read_lines(path: Path, offset: int = 0, first_number: int = 1) -> Iterator[Line]:
    """Without the empty ones. One that is over the limit is cut off just after it."""
    with path.open("rb") as file:
        file.seek(offset)
        contents = iter(lambda: file.readline(MAX_JSON_BYTES + 1), b"")
        for number, content in enumerate(contents, first_number):
            rest = content
            while rest and not rest.endswith(b"\n"):
                rest = file.readline(MAX_JSON_BYTES)
            if content.removeprefix(codecs.BOM_UTF8).strip():
                yield Line(number, offset, content)
            offset = file.tell()


class Pending(NamedTuple):
    """The requests that have no answer yet."""

    path: Path
    answered: set[int]
    sharing: set[int]

    def lines(self, offset: int = 0, first_number: int = 1) -> Iterator[Line]:
        for line in read_lines(self.path, offset, first_number):
            if line.number not in self.answered:
                yield line._replace(shares_its_id=line.number in self.sharing)


class Source:
    """How many requests there are, a digest of them, and the lines that each id is on."""

    def __init__(self, path: Path) -> None:
        self.total = 0
        self._path = path
        self._numbers: dict[str, list[int]] = {}
        contents, ids = hashlib.sha256(), hashlib.sha256()
        for line in _checked_lines(path):
            self.total += 1
            key = id_key(id_of(line))
            self._numbers.setdefault(key, []).append(line.number)
            contents.update(line.content.strip() + b"\n")
            ids.update(f"{key}\n".encode())
        if not self.total:
            raise InputError(f"{path} is empty. Write a JSON request on each line.")
        self.digest = contents.hexdigest()
        sharing = sorted(self._sharing())
        ids.update(str(sharing).encode())
        self.numbering = ids.hexdigest()
        """It changes when an empty line moves a request that is known by its line's number."""

    def numbers_of(self, key: str) -> list[int]:
        return self._numbers.get(key, [])

    def has(self, key: str, number: object) -> bool:
        """Whether that line has that id."""
        numbers = self.numbers_of(key)
        # Every line of a long batch may have one id.
        return isinstance(number, int) and bisect_left(numbers, number) < bisect(numbers, number)

    def without(self, answered: set[int]) -> Pending:
        return Pending(self._path.resolve(), answered, self._sharing())

    def _sharing(self) -> set[int]:
        return {number for own in self._numbers.values() if len(own) > 1 for number in own}


def id_key(identity: object) -> str:
    """An id may be any JSON, and 1 is neither "1" nor true."""
    return json.dumps(identity, sort_keys=True)


def refuse_utf_16(start: bytes, path: Path) -> None:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError(f"{path} is in UTF-16. Save it as UTF-8.")


def _checked_lines(path: Path) -> Iterator[Line]:
    with explaining(f"read {path}"):
        if not path.is_file():
            raise InputError(
                f"There is no file {path}. Name a file with a JSON request on each line."
            )
        for line in read_lines(path):
            if line.number == 1:
                refuse_utf_16(line.content, path)
            yield line
