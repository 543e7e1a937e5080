"""`levelwise batch`."""

from pathlib import Path
from typing import Annotated

import typer

from levelwise.cli import options
from levelwise.cli.console import err, printable, rate_bar


def batch(
    job: Annotated[str, typer.Argument(metavar="questions|sentences")],
    source: Annotated[Path, typer.Argument(metavar="IN", help="A JSON request on each line.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A result on each line.")],
    model: options.OwnModel = None,
    server: options.Server = None,
) -> None:
    """Answer many requests. Run it again to go on from where it stopped."""
    from levelwise.batch.job import run_batch
    from levelwise.runtime.choice import choose_writer

    with rate_bar() as progress:
        tally = run_batch(job.lower(), source, out, choose_writer(model, server), progress)
    summary = f"{tally['whole']:,} whole, {tally['short']:,} short, {tally['error']:,} refused"
    err.print(printable(f"The results are in {out}: {summary}."))
    if tally["whole"] < tally.total():
        raise typer.Exit(options.EXIT_SHORTFALL)
