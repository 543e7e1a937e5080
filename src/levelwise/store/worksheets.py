"""Worksheets, each in the form that `levelwise export` opens."""

from levelwise.core.errors import InputError
from levelwise.core.worksheet import Worksheet
from levelwise.store.shelf import Kept, Shelf
from levelwise.text.files import decode
from levelwise.worksheet.saved import as_worksheet, parse_saved

SHELF = Shelf("worksheets")


def open_worksheet(kept: Kept) -> Worksheet:
    name = SHELF.path(kept.key).name
    return as_worksheet(parse_saved(decode(kept.content, name), name))


def title_of(kept: Kept) -> str:
    """A damaged one is listed too, so that opening it can say what is wrong."""
    try:
        return open_worksheet(kept).title
    except InputError:
        return f"Damaged file {SHELF.path(kept.key).name}"


def save_worksheet(key: str, worksheet: Worksheet, replaces: str | None) -> str:
    return SHELF.write(key, f"{worksheet.model_dump_json(indent=2)}\n".encode(), replaces)
