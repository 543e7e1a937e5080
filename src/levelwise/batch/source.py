"""A batch's input, read a line at a time."""

import codecs
import hashlib
from collections.abc import Iterator
from pathlib import Path

from levelwise.batch.lines import Line
from levelwise.core.errors import InputError
from levelwise.core.limits import MAX_JSON_BYTES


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


def survey(path: Path) -> tuple[int, str]:
    """How many requests there are, and a digest of them."""
    if not path.is_file():
        raise InputError(f"There is no file {path}. Name a file with a JSON request on each line.")
    count, digest = 0, hashlib.sha256()
    try:
        for line in read_lines(path):
            if not count and line.content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise InputError(f"{path} is in UTF-16. Save it as UTF-8.")
            count += 1
            digest.update(line.content.strip() + b"\n")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Name another file.") from None
    if not count:
        raise InputError(f"{path} is empty. Write a JSON request on each line.")
    return count, digest.hexdigest()
