import pytest
from typer.testing import CliRunner

from levelwise.cli.main import app
from levelwise.lab.measures import intervals


@pytest.fixture(scope="session")
def lab():
    """Runs `levelwise lab` in this process, which has PyTorch loaded, and gives what it prints."""

    def run(*arguments, stdin=""):
        line = ["lab", *map(str, arguments)]
        done = CliRunner().invoke(app, line, input=stdin, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run


@pytest.fixture(scope="module")
def few_resamples():
    """For whole reports, whose hundreds of intervals need only be there."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(intervals, "_RESAMPLES", 100)
        yield
