"""The public data sets, read in place, and the fixed split between tuning and reporting."""

import gzip
import hashlib
import io
import json
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from levelwise.core.errors import InputError
from levelwise.documents.files import decode, read_file, read_stream


class RatedSentence(NamedTuple):
    text: str
    level: float
    """The mean of two people's ratings, where 1 is A1."""


def read_text(path: Path) -> str:
    content = read_file(path)
    if path.suffix.lower() == ".gz":
        try:
            unpacking = io.BufferedReader(gzip.GzipFile(fileobj=io.BytesIO(content)))
            content = read_stream(unpacking, f"Once unpacked, {path}")
        except (OSError, EOFError, zlib.error):
            raise InputError(f"{path} is cut short or is not gzip. Copy it again.") from None
    return decode(content, str(path))


def read_lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode("utf-8").strip("\n").split("\n")


def read_records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in read_lines(path)]


def is_for_tuning(title: str) -> bool:
    """True for a fixed third of the articles of SQuAD dev and OneStop; the rest are reported on."""
    return int(hashlib.sha256(title.encode()).hexdigest(), 16) % 3 == 0


def text_key(text: str) -> str:
    """Names a passage in a file of ours that may not hold it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_cefr_sp(data: Path, split: str) -> list[RatedSentence]:
    rows = (line.split("\t") for line in read_lines(data / "checks" / "cefr_sp.tsv.gz"))
    return [
        RatedSentence(_detokenised(text), (int(first) + int(second)) / 2)
        for text, first, second, row_split in rows
        if row_split == split
    ]


def _detokenised(text: str) -> str:
    for mark in (",", ".", ";", ":", "?", "!", "n't", "'s", "'re", "'ve", "'ll", "'m", "'d"):
        text = text.replace(f" {mark}", mark)
    return text
