"""`levelwise classes`, and what `--class` adds to a request."""

import secrets
from pathlib import Path
from typing import Annotated, Any

import typer

from levelwise.cli import options
from levelwise.cli.console import out, printable
from levelwise.core.errors import InputError
from levelwise.core.requests import parse_fields

app = typer.Typer(help="List, save or remove classes.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The class's name.")]


def class_fields(
    name: str | None, level: str | None, word_list: Path | None, known: Path | None
) -> dict[str, Any]:
    """A level or a word list that is given replaces the class's. Known words add to its own."""
    from levelwise.levels.list_files import read_known, read_word_list

    levels, words = word_list and read_word_list(word_list), known and read_known(known)
    if name is None:
        return {"level": level, "word_list": levels, "known": words}
    from levelwise.store.classes import find_class

    own = find_class(name).own
    taught = [*own.taught, *(words or ())]
    return {"level": level or own.level, "word_list": levels or own.word_list, "known": taught}


@app.command("list")
def list_classes() -> None:
    """Show the classes."""
    from levelwise.store.classes import saved_classes

    for _, _, own in saved_classes():
        listed = f", own list of {len(own.word_list):,}" if own.word_list else ""
        out.print(printable(f"{own.name}: {own.level}{listed}, words taught: {len(own.taught):,}"))


@app.command()
def save(
    name: Name,
    level: options.Level = None,
    word_list: options.WordListFile = None,
    known: options.KnownFile = None,
) -> None:
    """Add a class, or change one."""
    from levelwise.store.classes import Class, save_class, saved_classes

    old = next((saved for saved in saved_classes() if saved.own.is_called(name)), None)
    if not old and not level:
        raise InputError("A new class needs a level. Add one, as in: --level A2")
    fields = class_fields(name if old else None, level, word_list, known)
    taught = list(dict.fromkeys(fields.pop("known") or ()))
    own = parse_fields(Class, {"name": name, "taught": taught, **fields})
    save_class(old.key if old else secrets.token_hex(8), own, old and old.revision)
    out.print(printable(f"{own.name} is saved."))


@app.command()
def teach(
    name: Name, sheet: Annotated[Path, typer.Argument(metavar="FILE", help="A saved worksheet.")]
) -> None:
    """Add a worksheet's words to those that a class knows."""
    from levelwise.store.classes import add_taught, find_class
    from levelwise.worksheet.saved import as_worksheet, read_saved

    words = [entry.word for entry in as_worksheet(read_saved(sheet)).vocabulary]
    own = add_taught(find_class(name).key, words).own
    out.print(printable(f"Words taught to {own.name}: {len(own.taught):,}"))


@app.command()
def remove(name: Name) -> None:
    """Delete a class."""
    from levelwise.store.classes import SHELF, find_class

    SHELF.remove(find_class(name).key)
    out.print(printable(f"{name} is removed."))
