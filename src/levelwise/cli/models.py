"""`levelwise models`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from levelwise.cli.console import out
from levelwise.core.errors import InputError
from levelwise.runtime import cache
from levelwise.runtime.catalogue import LAB_MODELS, MODELS, find_model

app = typer.Typer(help="List, download, bundle or remove the models.", no_args_is_help=True)

Names = Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="As `list` shows them.")]


@app.command("list")
def list_models() -> None:
    """Show which models are on this computer."""
    table = Table(box=None, pad_edge=False)
    for heading in ("Name", "Source", "State"):
        table.add_column(heading, overflow="fold")
    for model in (*MODELS, *filter(cache.is_cached, LAB_MODELS)):
        state = f"{model.download_megabytes} MB to download"
        if cache.is_cached(model):
            state = f"ready, {cache.size_on_disk(model) / 1e6:.0f} MB"
        table.add_row(model.name, model.repository, state)
    out.print(table, soft_wrap=False)
    out.print(f"Kept in {cache.cache_folder()}")


@app.command()
def download(
    names: Names = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Take one model's files from this folder."),
    ] = None,
) -> None:
    """Fetch the named models, or all of them, for use offline."""
    models = [find_model(name) for name in names] if names else list(MODELS)
    if source and len(models) != 1:
        raise InputError("--from takes the files of one model. Name that model.")
    for model in models:
        cache.fetch(model, source)
        out.print(f"{model.name} is ready.")


@app.command()
def bundle(
    names: Names = None,
    target: Annotated[Path, typer.Option("--out", "-o")] = Path("levelwise-models.zip"),
) -> None:
    """Pack the named models, or all of them, for a computer with no internet."""
    from levelwise.runtime.bundle import pack

    pack(list(dict.fromkeys(map(find_model, names))) if names else MODELS, target)
    out.print(f"On the other computer, run: levelwise models load {target.name}")


@app.command()
def load(source: Annotated[Path, typer.Argument(metavar="BUNDLE")]) -> None:
    """Take the models from a bundle."""
    from levelwise.runtime.bundle import unpack

    for model in unpack(source):
        out.print(f"{model.name} is ready.")


@app.command()
def remove(
    names: Names = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove every model.")] = False,
) -> None:
    """Delete the named models. They are downloaded again when next needed."""
    if not names and not everything:
        raise InputError("No model was named. Name one, or give --all.")
    for model in [find_model(name) for name in names] if names else MODELS + LAB_MODELS:
        out.print(f"{model.name} {'is removed' if cache.remove(model) else 'was not there'}.")
