"""Which stages are run, skipped and resumed."""

import os
import time
from functools import partial

import pytest
from filelock import FileLock

from levelwise import InputError, LevelwiseError
from levelwise.lab.training.stages import Stage, read_record, run_stages


class KilledError(Exception):
    pass


def note(log, content, folder):
    with log.open("a") as file:
        file.write(f"{folder.name} ")
    (folder / "result.txt").write_text(content)
    return {"length": len(content)}


@pytest.fixture
def ran(tmp_path):
    """Runs a, then b, which needs a, and c. Returns the names of those that did any work."""

    def run(setting=1, content="x", **options):
        log = tmp_path / "log"
        log.write_text("")
        work = partial(note, log, content)
        stages = [
            Stage("a", work, ("result.txt",), {"setting": setting}),
            Stage("b", work, ("result.txt",), needs=("a",)),
            Stage("c", work, ("result.txt",)),
        ]
        run_stages(stages, tmp_path / "out", **options)
        return sorted(log.read_text().split())

    return run


def test_finished_stages_are_skipped(ran, tmp_path):
    assert ran() == ["a", "b", "c"]
    assert ran() == []
    assert read_record(tmp_path / "out/a")["figures"] == {"length": 1}


def test_a_stage_is_redone_when_its_settings_or_inputs_change(ran):
    ran()
    assert ran(setting=2) == ["a"]
    assert ran(setting=3, content="y") == ["a", "b"]


@pytest.mark.parametrize("name", ["result.txt", "stage.json"])
def test_a_damaged_result_is_made_again(ran, tmp_path, name):
    ran()
    (tmp_path / "out/c" / name).write_text("{")
    assert ran() == ["c"]


def test_a_chosen_stage_brings_those_it_needs(ran):
    assert ran(only=["B"]) == ["a", "b"]
    with pytest.raises(InputError, match="The stages are a, b, c"):
        ran(only=["d"])


def test_stages_run_in_several_processes(ran):
    assert ran(jobs=2) == ["a", "b", "c"]


def stay_busy(folder):
    time.sleep(120)
    return {}


def die(folder):
    os._exit(1)


def test_a_killed_process_is_reported_without_waiting_for_another_stage(tmp_path):
    with pytest.raises(LevelwiseError, match="for want of memory"):
        run_stages([Stage("a", stay_busy, ()), Stage("b", die, ())], tmp_path, jobs=2)
    assert not (tmp_path / "a/stage.json").exists()


def test_a_checkpoint_outlives_a_kill_but_not_a_change_of_settings(tmp_path):
    found = []

    def work(folder):
        found.append((folder / "checkpoint.pt").exists())
        (folder / "checkpoint.pt").touch()
        raise KilledError

    for setting in (1, 1, 2):
        with pytest.raises(KilledError):
            run_stages([Stage("a", work, (), {"setting": setting})], tmp_path)
    assert found == [False, True, False]


def test_a_folder_that_no_run_made_is_left_alone(ran, tmp_path):
    (tmp_path / "out/a").mkdir(parents=True)
    (tmp_path / "out/a/thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="no run made"):
        ran()
    assert (tmp_path / "out/a/thesis.txt").read_text() == "mine"


def test_two_runs_cannot_share_a_folder(ran, tmp_path):
    with FileLock(tmp_path / "out/.lock"), pytest.raises(InputError, match="Another run"):
        ran()
