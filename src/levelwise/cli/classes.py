"""`levelwise classes`, and what `--class` adds to a request."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from levelwise.cli import options
from levelwise.cli.console import out, printable, warn
from levelwise.core.errors import InputError, quote
from levelwise.core.fields import parse_fields

if TYPE_CHECKING:
    from levelwise.store.classes import Class

app = typer.Typer(help="List, save, remove or restore classes.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The class's name.")]


def class_fields(
    name: str | None, level: str | None, word_list: Path | None, known: Path | None
) -> dict[str, Any]:
    """A level or a word list that is given replaces the class's. Known words add to its own."""
    from levelwise.languages.lists.files import read_known, read_word_list

    levels, words = word_list and read_word_list(word_list), known and read_known(known)
    given = {"level": level, "word_list": levels, "known": words}
    if name is None:
        return given
    from levelwise.store.classes import find_class

    return _over(find_class(name).own, given)


def _over(own: "Class", given: dict[str, Any]) -> dict[str, Any]:
    return {
        "level": given["level"] or own.level,
        "word_list": given["word_list"] or own.word_list,
        "known": [*own.taught, *(given["known"] or ())],
    }


@app.command("list")
def list_classes() -> None:
    """Show the classes."""
    from levelwise.languages.lists.rows import typed_words
    from levelwise.store.classes import damaged_classes, saved_classes

    for _, _, own in saved_classes():
        listed = f", own list of {len(own.word_list):,}" if own.word_list else ""
        taught = len(typed_words(own.taught))
        out.print(printable(f"{own.name}: {own.level}{listed}, words taught: {taught:,}"))
    for damaged in damaged_classes():
        warn(damaged.fault)


@app.command()
def save(
    name: Name,
    level: options.Level = None,
    word_list: options.WordListFile = None,
    known: options.KnownFile = None,
) -> None:
    """Add a class, or change one."""
    from levelwise.store.classes import SHELF, Class, all_classes, called, find_class, save_class
    from levelwise.store.shelf import new_key

    given = class_fields(None, level, word_list, known)
    with SHELF.locked():
        old = find_class(name) if called(name, all_classes()) else None
        if not old and not level:
            raise InputError("A new class needs a level. Add one, as in: --level A2")
        fields = _over(old.own, given) if old else given
        taught = fields.pop("known") or []
        own = parse_fields(Class, {"name": name, "taught": taught, **fields})
        save_class(old.key if old else new_key(), own, old.revision if old else None)
    out.print(printable(f"{own.name} is saved."))


@app.command()
def teach(
    name: Name, sheet: Annotated[Path, typer.Argument(metavar="FILE", help="A saved worksheet.")]
) -> None:
    """Add a worksheet's words to those that a class knows."""
    from levelwise.languages.lists.rows import typed_words
    from levelwise.store.classes import add_taught, find_class
    from levelwise.worksheet.saved import as_worksheet, read_saved

    words = [entry.word for entry in as_worksheet(read_saved(sheet)).vocabulary]
    own = add_taught(find_class(name).key, words).own
    out.print(printable(f"Words taught to {own.name}: {len(typed_words(own.taught)):,}"))


@app.command()
def remove(name: Name) -> None:
    """Delete a class. `restore` brings it back."""
    from levelwise.store.classes import SHELF, called, damaged_classes, find_class

    SHELF.remove((called(name, damaged_classes()) or find_class(name)).key)
    out.print(printable(f"{name} is removed. `levelwise classes restore` brings it back."))


@app.command()
def restore(name: Name) -> None:
    """Bring back the last class of that name to be deleted."""
    from levelwise.store.classes import called, deleted_classes, restore_class

    deleted = deleted_classes()
    if not (found := called(name, deleted)):
        names = ", ".join(dict.fromkeys(one.name for one in deleted)) or "none"
        raise InputError(f"No class {quote(name)} was deleted. Name one that was: {names}.")
    out.print(printable(f"{restore_class(found.key).name} is restored."))
