"""`levelwise worksheet` and `levelwise export`."""

from pathlib import Path
from typing import Annotated

import typer

from levelwise import api
from levelwise.cli import options
from levelwise.cli.classes import class_fields
from levelwise.cli.console import err, print_json, printable, progress_bar, warn
from levelwise.core.errors import InputError, quote
from levelwise.core.worksheet_requests import USUAL_ITEMS

Format = Annotated[
    str | None,
    typer.Option(
        "--format",
        help="json, docx, html, moodle, gift, qti, anki, csv or kahoot; by default, by the ending.",
    ),
]
Paper = Annotated[str, typer.Option(help="A4 or Letter.")]
Key = Annotated[str, typer.Option(help="Where the answers are printed: page, file or none.")]


def worksheet(
    file: Annotated[str | None, typer.Argument(metavar="FILE", help=options.FILE_HELP)] = None,
    level: options.Level = None,
    outs: Annotated[
        list[Path] | None,
        typer.Option("--out", "-o", help="Such as lesson.docx. Repeat it for more formats."),
    ] = None,
    words: Annotated[Path | None, typer.Option(metavar="FILE", help="The words to teach.")] = None,
    title: Annotated[str | None, typer.Option(help="By default, the text's own.")] = None,
    word_count: Annotated[int, typer.Option(help="How many words to pick from the text.")] = 8,
    exercises: Annotated[
        str | None,
        typer.Option(
            help="Some of matching, gap-fill, ordering and true-false: gap-fill=8,matching."
        ),
    ] = None,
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
    as_json: options.AsJson = False,
) -> None:
    """Make a lesson from a text or a word list."""
    if not outs and not as_json:
        raise InputError("No file to write was named. Add one, as in: -o lesson.docx")
    variants = (None, *_variants(also or []))
    for out in outs or ():
        for variant in variants:
            _check_output(_path_for(variant, out), name, paper, key, file, words, word_list, known)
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
                **fields,
            )
        if as_json:
            print_json(result)
        for out in outs or ():
            path = _path_for(variant, out)
            _report(path, api.export(result, path, format=name, paper=paper, key=key))
        for note in [*result.notes, *([result.shortfall.reason] if result.shortfall else [])]:
            warn(note)
        fell_short |= bool(result.shortfall)
    if fell_short:
        raise typer.Exit(options.EXIT_SHORTFALL)


def export(
    saved: Annotated[
        Path, typer.Argument(metavar="FILE", help="A saved worksheet, questions or sentences.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="The file to write.")],
    name: Format = None,
    paper: Paper = "A4",
    key: Key = "page",
) -> None:
    """Turn a saved result into another format. No model is loaded."""
    _check_output(out, name, paper, key, saved)
    _report(out, api.export(saved, out, format=name, paper=paper, key=key))


def _report(out: Path, omissions: list[str]) -> None:
    err.print(printable(f"Wrote {out}."))
    for omission in omissions:
        warn(omission)


def _path_for(variant: str | None, out: Path) -> Path:
    return out.with_stem(f"{out.stem}-{variant}") if variant else out


def _check_output(
    out: Path, name: str | None, paper: str, key: str, *inputs: Path | str | None
) -> None:
    from levelwise.worksheet.export import plan_export

    read = [Path(own) for own in inputs if own and Path(own).exists()]
    for path in (out, plan_export(out, name, paper, key).key_file):
        if path and path.exists() and any(map(path.samefile, read)):
            raise InputError(
                f"{path} is also the input, and would be lost. Name another file to write."
            )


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
            raise InputError(f"{quote(part)} has no number of items. Write it as gap-fill=8.")
        if name.strip().lower() != "none":
            counts[name] = int(count or USUAL_ITEMS)
    return counts
