import gc
import runpy
import shutil
import sys
from pathlib import Path
from subprocess import CompletedProcess

import pytest

pytest.register_assert_rewrite(f"{__package__}.support")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in `tmp_path`, and in this process, which has the models loaded already."""
    monkeypatch.chdir(tmp_path)
    threshold = gc.get_threshold()

    def run_module(*arguments, module="levelwise"):
        monkeypatch.setattr(sys, "argv", [module, *map(str, arguments)])
        status = 0
        try:
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        except SystemExit as stop:
            status = stop.code or 0
        return CompletedProcess(arguments, status, *capsys.readouterr())

    yield run_module
    # The command tunes the collector for a process that is about to end.
    gc.unfreeze()
    gc.set_threshold(*threshold)


@pytest.fixture
def stored_data(tmp_path, monkeypatch):
    """The released data folder, as a teacher has it after an upgrade."""
    folder = shutil.copytree(Path(__file__).parent / "data", tmp_path / "kept")
    monkeypatch.setenv("LEVELWISE_DATA", str(folder))
