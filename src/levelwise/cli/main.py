"""The `levelwise` command, and its exit statuses."""

import gc
import io
import sys
from typing import Annotated

import typer

from levelwise.cli import classes, lab, models, options
from levelwise.cli.batch import batch
from levelwise.cli.console import err, printable
from levelwise.cli.profile import profile
from levelwise.cli.questions import questions
from levelwise.cli.sentences import sentences
from levelwise.cli.serve import serve
from levelwise.cli.worksheet import export, worksheet
from levelwise.core.errors import InputError, LevelwiseError
from levelwise.core.results import VERSION

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (profile, questions, sentences, worksheet, export, serve, batch):
    app.command()(command)
app.add_typer(classes.app, name="classes")
app.add_typer(models.app, name="models")
app.add_typer(lab.app, name="lab")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"levelwise {VERSION}")
        raise typer.Exit


@app.callback()
def _levelwise(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Teaching material at the level asked for, checked before it is shown."""


def main() -> None:
    # Windows gives redirected output a legacy code page, which cannot hold most texts.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    # A long text makes millions of small objects and no cycles, so collecting often is waste.
    gc.set_threshold(500_000)
    try:
        app(prog_name="levelwise")
    except LevelwiseError as error:
        err.print(f"Error: {printable(str(error))}", style="red")
        sys.exit(options.EXIT_BAD_INPUT if isinstance(error, InputError) else 1)
    finally:
        gc.freeze()
