"""`levelwise worksheet` and `levelwise export`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from levelwise import api
from levelwise.cli import options
from levelwise.cli.classes import class_fields
from levelwise.cli.console import err, print_json, printable, progress_bar, warn
from levelwise.core.errors import InputError, quote
from levelwise.core.writing import check_writable
from levelwise.tasks.kind import USUAL_ITEMS
from levelwise.worksheet.form import Worksheet
from levelwise.worksheet.requests import EXERCISE_NAMES

_OUT_HELP = "Such as lesson.docx. Repeat it for more formats. What it replaces is kept."
_COUNTED = f"{EXERCISE_NAMES[1]}=8"
_EXERCISES_HELP = f"Some of {', '.join(EXERCISE_NAMES)}, as in {_COUNTED},{EXERCISE_NAMES[0]}."
_FORMAT_HELP = "json, docx, html, moodle, gift, qti, anki, csv or kahoot; or else by the ending."
Format = Annotated[str | None, typer.Option("--format", help=_FORMAT_HELP)]
Paper = Annotated[str, typer.Option(help="A4 or Letter.")]
Key = Annotated[str, typer.Option(help="Where the answers go: page, file, or none at all.")]


def worksheet(
    file: Annotated[str | None, typer.Argument(metavar="FILE", help=options.FILE_HELP)] = None,
    level: options.Level = None,
    outs: Annotated[list[Path] | None, typer.Option("--out", "-o", help=_OUT_HELP)] = None,
    words: Annotated[Path | None, typer.Option(metavar="FILE", help="The words to teach.")] = None,
    title: Annotated[str | None, typer.Option(help="By default, the text's own.")] = None,
    word_count: Annotated[int, typer.Option(help="How many words to pick from the text.")] = 8,
    exercises: Annotated[str | None, typer.Option(help=_EXERCISES_HELP)] = None,
    questions: Annotated[int, typer.Option("--questions", "-n", help="How many questions.")] = 10,
    kind: Annotated[str, typer.Option(help="Of the questions: short or choice.")] = "short",
    also: Annotated[
        list[str] | None, typer.Option(help="Also write an easier or a harder version.")
    ] = None,
    name: Format = None,
    paper: Paper = "A4",
    key: Key = "page",
    word_list: options.WordListFile = None,
    known: options.KnownFile = None,
    class_name: options.ClassName = None,
    hsk: options.Hsk = None,
    seed: options.Seed = 0,
    model: options.OwnModel = None,
    server: options.Server = None,
    as_json: options.AsJson = False,
) -> None:
    """Make a lesson from a text or a word list."""
    if not outs and not as_json:
        raise InputError("No file to write was named. Add one, as in: -o lesson.docx")
    variants = (None, *_variants(also or []))
    outs = _checked(outs or [], variants, name, paper, key, file, words, word_list, known)
    if not (fields := class_fields(class_name, level, word_list, known))["level"]:
        raise InputError("No level was given. Add one, as in --level B1, or name a --class.")
    text = options.read_text(file) if file else None
    fell_short = False
    for variant in variants:
        with progress_bar("Making the worksheet") as progress:
            result = api.make_worksheet(
                text,
                words=words,
                title=title,
                word_count=word_count,
                exercises=None if exercises is None else _counts(exercises),
                questions=questions,
                kind=kind,
                variant=variant,
                hsk=hsk,
                seed=seed,
                progress=progress,
                model=model,
                server=server,
                **fields,
            )
        if as_json:
            print_json(result)
        for out in outs:
            _write(result, _path_for(variant, out), name, paper, key)
        for note in [*result.notes, *([result.shortfall.reason] if result.shortfall else [])]:
            warn(note)
        fell_short |= bool(result.shortfall)
    if fell_short:
        raise typer.Exit(options.EXIT_SHORTFALL)


def export(
    saved: Annotated[
        Path, typer.Argument(metavar="FILE", help="A saved worksheet, questions or sentences.")
    ],
    outs: Annotated[list[Path], typer.Option("--out", "-o", help=_OUT_HELP)],
    name: Format = None,
    paper: Paper = "A4",
    key: Key = "page",
) -> None:
    """Turn a saved result into another format. No model is loaded."""
    for out in _checked(outs, (None,), name, paper, key, saved):
        _write(saved, out, name, paper, key)


def _write(result: Worksheet | Path, out: Path, name: str | None, paper: str, key: str) -> None:
    notes = api.export(result, out, format=name, paper=paper, key=key)
    err.print(printable(f"Wrote {' and '.join(map(str, _files(out, name, paper, key)))}."))
    for note in notes:
        warn(note)


def _path_for(variant: str | None, out: Path) -> Path:
    return out.with_stem(f"{out.stem}-{variant}") if variant else out


def _files(out: Path, name: str | None, paper: str, key: str) -> list[Path]:
    from levelwise.exports import plan_export

    check_writable(out)
    key_file = plan_export(out, name, paper, key).key_file
    return [out, key_file] if key_file else [out]


def _checked(
    outs: list[Path],
    variants: tuple[str | None, ...],
    name: str | None,
    paper: str,
    key: str,
    *inputs: Path | str | None,
) -> list[Path]:
    """Each output once. Whatever cannot be written is refused before any work is done."""
    outs = list(dict.fromkeys(outs))
    taken = {_identity(own): "is also the input, and would be lost" for own in inputs if own}
    for out in outs:
        for variant in variants:
            for path in _files(_path_for(variant, out), name, paper, key):
                check_writable(path)
                if clash := taken.get(_identity(path)):
                    raise InputError(f"{path} {clash}. Name another file to write.")
                taken[_identity(path)] = "would be written twice"
    return outs


def _identity(path: Path | str) -> object:
    """The same for every name of one file."""
    try:
        status = Path(path).stat()
    except OSError:
        status = None
    # Some network disks number no files.
    if status and status.st_ino:
        return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))


def _variants(given: list[str]) -> list[str]:
    names = [name.strip().lower() for value in given for name in value.split(",")]
    if unknown := set(names) - {"easier", "harder"}:
        raise InputError(f"There is no version {quote(min(unknown))}. Use easier or harder.")
    return list(dict.fromkeys(names))


def _counts(given: str) -> dict[str, int]:
    counts = {}
    for part in filter(str.strip, given.split(",")):
        name, _, count = part.partition("=")
        if count and not (count.strip().isdecimal() and len(count) < 9):
            raise InputError(f"{quote(part)} has no number of items. Write it as {_COUNTED}.")
        if name.strip().lower() != "none":
            counts[name] = int(count or USUAL_ITEMS)
    return counts
