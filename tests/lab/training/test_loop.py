"""The training loop, and the weights that it leaves."""

import json

import pytest
import torch

from levelwise import InputError, LevelwiseError
from levelwise.lab.training import loop
from levelwise.lab.training.settings import Training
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
