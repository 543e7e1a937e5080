"""Worksheets, each in the form that `levelwise export` opens."""

from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.store.shelf import Kept, Shelf, as_json
from levelwise.worksheet.form import Worksheet
from levelwise.worksheet.saved import as_worksheet, parse_saved

SHELF = Shelf("worksheets")
# Whoever meets a conflict saves their version under a new key that starts with this.
CONFLICT_PREFIX = "conflict-"


class Summary(NamedTuple):
    """Enough to tell one saved sheet from another."""

    key: str
    title: str
    modified: float
    is_conflict_copy: bool
    level: str | None = None
    class_key: str | None = None
    words: tuple[str, ...] = ()
    fault: str | None = None
    """Why it cannot be opened."""


def open_worksheet(kept: Kept) -> Worksheet:
    return as_worksheet(parse_saved(kept.text(), str(kept.path)))


def summarise(kept: Kept) -> Summary:
    is_copy = kept.key.startswith(CONFLICT_PREFIX)
    try:
        sheet = open_worksheet(kept)
    except InputError as error:
        title = f"Damaged file {kept.path.name}"
        return Summary(kept.key, title, kept.modified, is_copy, fault=str(error))
    words = tuple(entry.word for entry in sheet.vocabulary)
    return Summary(
        kept.key, sheet.title, kept.modified, is_copy, sheet.level, sheet.class_key, words
    )


def save_worksheet(key: str, worksheet: Worksheet, replaces: str | None) -> str:
    return SHELF.write(key, as_json(worksheet), replaces)
