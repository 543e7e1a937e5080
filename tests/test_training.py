"""The training loop and the stages, which every experiment shares."""

import json
import os
import random
import time
from functools import partial

import pytest
import torch
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, LevelwiseError
from levelwise.lab.training import loop
from levelwise.lab.training.batches import in_batches, shuffled_batches
from levelwise.lab.training.settings import Training
from levelwise.lab.training.stages import Stage, read_record, run_stages
from levelwise.lab.training.weights import load_weights, save_weights

SETTINGS = Training(epochs=4, batch_size=4, learning_rate=0.1)


class KilledError(Exception):
    pass


class Doubling:
    """Learns y = 2x, with dropout so that the random state matters."""

    def __init__(self, killed_at=None, errors=None):
        torch.manual_seed(0)
        layers = torch.nn.Linear(1, 12), torch.nn.Dropout(0.1), torch.nn.Linear(12, 1)
        self.network = torch.nn.Sequential(*layers)
        self.steps, self.killed_at, self.errors, self.seen = 0, killed_at, errors, []

    def examples(self, epoch, rng):
        return [rng.uniform(-1, 1) for _ in range(40)]

    def length(self, example):
        return 1

    def loss(self, batch):
        if self.steps == self.killed_at:
            raise KilledError
        self.steps += 1
        x = torch.tensor(batch)[:, None]
        return (self.network(x).float() - 2 * x).square().mean()

    def validation_error(self):
        self.seen.append(self.weights())
        if self.errors:
            return self.errors.pop(0)
        return abs(self.network(torch.ones(1, 1)).item() - 2)

    def weights(self):
        return torch.nn.utils.parameters_to_vector(self.network.parameters()).tolist()


def test_the_loop_learns(tmp_path):
    assert min(loop.train(Doubling(), SETTINGS, tmp_path)) < 0.2


@pytest.mark.parametrize("step", [1, 10, 17, 39])
def test_a_killed_run_resumes_to_the_same_weights(tmp_path_factory, monkeypatch, step):
    monkeypatch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
    whole, resumed, folder = Doubling(), Doubling(), tmp_path_factory.mktemp("killed")
    errors = loop.train(whole, SETTINGS, tmp_path_factory.mktemp("whole"))
    with pytest.raises(KilledError):
        loop.train(Doubling(killed_at=step), SETTINGS, folder)
    assert loop.train(resumed, SETTINGS, folder) == errors
    assert resumed.steps == 40 - step
    assert resumed.weights() == whole.weights()


def test_training_stops_early_and_keeps_the_best_epoch(tmp_path):
    task = Doubling(errors=[3, 1, 2, 2, 0])
    settings = SETTINGS.model_copy(update={"epochs": 9, "patience": 2})
    assert loop.train(task, settings, tmp_path) == [3, 1, 2, 2]
    assert task.weights() == task.seen[1]


def test_a_run_that_diverges_says_so(tmp_path):
    with pytest.raises(LevelwiseError, match="diverged"):
        loop.train(Doubling(), SETTINGS.model_copy(update={"learning_rate": 1e30}), tmp_path)


def test_progress_shows_the_time_left(tmp_path, capsys):
    loop.train(Doubling(), SETTINGS, tmp_path)
    assert "40/40 [00:0" in (shown := capsys.readouterr().err)
    assert "<00:00" in shown


@given(st.lists(st.integers(0, 99)), st.integers(1, 9))
def test_batches_hold_each_example_once(lengths, size):
    batches = shuffled_batches(lengths, int, size, random.Random(0))
    assert sorted(n for batch in batches for n in batch) == sorted(lengths)
    assert in_batches(lambda batch: [-n for n in batch], lengths, int, size) == [
        -n for n in lengths
    ]


def test_a_batch_holds_examples_of_about_one_length():
    batches = shuffled_batches(range(100), int, 10, random.Random(0))
    assert {max(batch) - min(batch) for batch in batches} == {9}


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


def test_weights_come_back_with_their_settings(tmp_path):
    network, path = Doubling().network, tmp_path / "weights.safetensors"
    save_weights(path, network, SETTINGS, words=["a"])
    weights, settings, extras = load_weights(path, Training)
    assert (settings, extras) == (SETTINGS, {"words": ["a"]})
    assert weights["0.weight"].equal(network[0].weight.half())
    path.write_bytes(path.read_bytes().replace(b'format\\": 1', b'format\\": 2'))
    with pytest.raises(InputError, match="newer"):
        load_weights(path, Training)
    path.write_text(json.dumps({}))
    with pytest.raises(InputError, match="damaged"):
        load_weights(path, Training)
