"""`levelwise classes`, and what `--class` adds to a request."""

from pathlib import Path
from typing import Annotated, Any

import typer

from levelwise.cli import options
from levelwise.cli.console import out, printable, warn
from levelwise.core.errors import InputError, quote
from levelwise.core.fields import parse_fields
from levelwise.languages.lists.files import read_known, read_word_list
from levelwise.languages.lists.rows import typed_words
from levelwise.store import classes
from levelwise.store.shelf import new_key
from levelwise.worksheet.saved import as_worksheet, read_saved

app = typer.Typer(help="List, save, remove or restore classes.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The class's name.")]


def class_fields(
    name: str | None, level: str | None, word_list: Path | None, known: Path | None
) -> dict[str, Any]:
    """A level or a word list that is given replaces the class's. Known words add to its own."""
    levels, words = word_list and read_word_list(word_list), known and read_known(known)
    given = {"level": level, "word_list": levels, "known": words}
    return given if name is None else _over(classes.find_class(name).own, given)


def _over(own: classes.Class, given: dict[str, Any]) -> dict[str, Any]:
    return {
        "level": given["level"] or own.level,
        "word_list": given["word_list"] or own.word_list,
        "known": [*own.taught, *(given["known"] or ())],
    }


@app.command("list")
def list_classes() -> None:
    """Show the classes."""
    for _, _, own in classes.saved_classes():
        listed = f", own list of {len(own.word_list):,}" if own.word_list else ""
        taught = len(typed_words(own.taught))
        out.print(printable(f"{own.name}: {own.level}{listed}, words taught: {taught:,}"))
    for damaged in classes.damaged_classes():
        warn(damaged.fault)


@app.command()
def save(
    name: Name,
    level: options.Level = None,
    word_list: options.WordListFile = None,
    known: options.KnownFile = None,
) -> None:
    """Add a class, or change one."""
    given = class_fields(None, level, word_list, known)
    with classes.SHELF.locked():
        old = classes.find_class(name) if classes.called(name, classes.all_classes()) else None
        if not old and not level:
            raise InputError("A new class needs a level. Add one, as in: --level A2")
        fields = _over(old.own, given) if old else given
        taught = fields.pop("known") or []
        own = parse_fields(classes.Class, {"name": name, "taught": taught, **fields})
        classes.save_class(old.key if old else new_key(), own, old.revision if old else None)
    out.print(printable(f"{own.name} is saved."))


@app.command()
def teach(
    name: Name, sheet: Annotated[Path, typer.Argument(metavar="FILE", help="A saved worksheet.")]
) -> None:
    """Add a worksheet's words to those that a class knows."""
    words = [entry.word for entry in as_worksheet(read_saved(sheet)).vocabulary]
    own = classes.add_taught(classes.find_class(name).key, words).own
    out.print(printable(f"Words taught to {own.name}: {len(typed_words(own.taught)):,}"))


@app.command()
def remove(name: Name) -> None:
    """Delete a class. `restore` brings it back."""
    found = classes.called(name, classes.damaged_classes()) or classes.find_class(name)
    classes.SHELF.remove(found.key)
    out.print(printable(f"{name} is removed. `levelwise classes restore` brings it back."))


@app.command()
def restore(name: Name) -> None:
    """Bring back the last class of that name to be deleted."""
    deleted = classes.deleted_classes()
    if not (found := classes.called(name, deleted)):
        names = ", ".join(dict.fromkeys(one.name for one in deleted)) or "none"
        raise InputError(f"No class {quote(name)} was deleted. Name one that was: {names}.")
    out.print(printable(f"{classes.restore_class(found.key).name} is restored."))
