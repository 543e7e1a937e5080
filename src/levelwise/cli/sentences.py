"""`levelwise sentences`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from levelwise.api import write_sentences
from levelwise.cli import options
from levelwise.cli.classes import class_fields
from levelwise.cli.console import out, print_json, progress_bar, warn
from levelwise.core.errors import InputError, quote
from levelwise.core.fields import comma_separated
from levelwise.core.results import Sentences
from levelwise.languages.lists.files import read_entries
from levelwise.languages.requests import SentenceRequest


def sentences(
    keywords: Annotated[
        list[str] | None,
        typer.Argument(metavar="KEYWORD...", help="One to five words or quoted phrases."),
    ] = None,
    keyword_file: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="A text, CSV or XLSX file, a request per row."),
    ] = None,
    level: options.Level = None,
    levels: Annotated[
        str | None, typer.Option(help="Only these levels and the lowest, and some of each: A2,B1.")
    ] = None,
    count: Annotated[int, typer.Option("--count", "-n", help="How many sentences.")] = 3,
    length: Annotated[str | None, typer.Option(help="The fewest and most words: 6-12.")] = None,
    syntax: Annotated[str | None, typer.Option(help="simple or complex.")] = None,
    doubtful: Annotated[
        bool, typer.Option("--doubtful", help="If none is likely to be usable, give the best.")
    ] = False,
    word_list: options.WordListFile = None,
    known: options.KnownFile = None,
    class_name: options.ClassName = None,
    lang: options.Lang = None,
    hsk: options.Hsk = None,
    seed: options.Seed = 0,
    model: options.OwnModel = None,
    server: options.Server = None,
    as_json: options.AsJson = False,
) -> None:
    """Write checked example sentences that use the keywords, within a level."""
    if bool(keywords) == bool(keyword_file):
        raise InputError(
            "Give either keywords or --from FILE, as in: sentences umbrella --level A2"
        )
    shared = {
        **class_fields(class_name, level, word_list, known),
        # These replace the class's level.
        **({"level": level} if levels else {}),
        "levels": None if levels is None else comma_separated(levels),
        "lang": lang,
        "count": count,
        "length": None if length is None else _parse_length(length),
        "syntax": syntax,
        "doubtful": doubtful,
        "hsk": hsk,
        "seed": seed,
    }
    requests: list[dict[str, Any]] = (
        _read_requests(keyword_file, shared)
        if keyword_file
        else [{**shared, "keywords": comma_separated(*keywords or ())}]
    )
    fell_short = False
    for row, request in enumerate(requests, start=1):
        place = f" for row {row} of {len(requests)}" if keyword_file else ""
        # A bar that stayed would take over what is printed.
        with progress_bar(f"Writing sentences{place}") as show:
            result = write_sentences(**request, model=model, server=server, progress=show)
        if as_json:
            print_json(result)
        else:
            _show(result, with_heading=keyword_file is not None)
        named = ", ".join(result.keywords)
        if result.shortfall:
            fell_short = True
            warn(options.describe_shortfall(result.shortfall, f"sentences for {named}"))
        elif any(sentence.doubtful for sentence in result.sentences):
            warn(f"The sentence for {named} is doubtful, so read it with care.")
    if fell_short:
        raise typer.Exit(options.EXIT_SHORTFALL)


def _parse_length(length: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–,]\s*(\d{1,6})\s*)?", length)
    if match is None:
        raise InputError(f"{quote(length)} is not a length. Write the fewest and most words: 6-12.")
    return int(match[1]), int(match[2] or match[1])


def _read_requests(path: Path, shared: dict[str, Any]) -> list[dict[str, Any]]:
    """Every row is checked before any is written, so a bad last row wastes no waiting."""
    from levelwise.sentences.checks import brief_for

    requests = []
    for entry in read_entries(path):
        request = {**shared, "keywords": entry.words}
        if shared["level"] is None and shared["levels"] is None:
            request["level"] = entry.level
        try:
            brief_for(SentenceRequest.parse(**request))
        except InputError as error:
            raise InputError(f"{entry.place}: {error}") from None
        requests.append(request)
    return requests


def _show(result: Sentences, *, with_heading: bool) -> None:
    if with_heading:
        out.print(", ".join(result.keywords), style="bold")
    for number, sentence in enumerate(result.sentences, start=1):
        out.print(f"{number:2}. {sentence.text}")
        if sentence.pinyin:
            out.print(f"    {sentence.pinyin}", style="dim")
