import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings
from scripted import InPlace, Scripted

ROOT = Path(__file__).parents[1]
SCRIPTED = [sys.executable, str(ROOT / "tests" / "scripted.py")]
"""The command, with the scripted language model."""
_in_place = InPlace()

pytest.register_assert_rewrite("browsing", "stand_ins")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def model(request):
    """A fresh scripted language model, but for a test that is marked to run the real one."""
    _in_place.model = None if request.node.get_closest_marker("language_model") else Scripted()
    yield _in_place.model
    _in_place.model = Scripted()


@pytest.fixture(scope="session")
def cases():
    return {path.stem: path.read_text("utf-8") for path in (ROOT / "tests/cases").glob("*.txt")}


@pytest.fixture(scope="session")
def article():
    return (ROOT / "examples/seed-vault.txt").read_text("utf-8")


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture(scope="session")
def command():
    """Runs levelwise in a process of its own, as a user would."""

    def run(*arguments, stdin="", env=None, scripted=False):
        return subprocess.run(
            [
                *(SCRIPTED if scripted else [sys.executable, "-m", "levelwise"]),
                *map(str, arguments),
            ],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        )

    return run


def quick_processes():
    """Where it can, a process starts with the product imported already."""
    is_quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if is_quick else "spawn")
    context.set_forkserver_preload(["pytest", "levelwise.batch.job", "levelwise.web.server"])
    return context


def require(is_there, what):
    """Outside programs are optional on a developer's computer, and never in CI."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}: see .ci/run")
    return is_there


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LEVELWISE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def saved_sheet():
    """A worksheet of format 1 with awkward text. Every release must open it, so never edit it."""
    return json.loads((ROOT / "tests/released/worksheet-format-1.json").read_bytes())


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = require(shutil.which("chromium"), "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def serving():
    """Runs `levelwise serve`, and gives its process and address. `process.link` has the token."""

    @contextmanager
    def run(*arguments, env=None):
        line = [*SCRIPTED, "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(
            [*line, *map(str, arguments)],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, **(env or {})},
        ) as process:
            try:
                address, process.link = (process.stdout.readline().split()[-1] for _ in range(2))
                yield process, address
            finally:
                process.kill()

    return run
