"""Which of the small models stay in memory."""

import gc
import weakref
from dataclasses import replace

import pytest

from levelwise.models import cache, memory
from levelwise.models.catalogue import READER


class Engine:
    def __init__(self, model):
        self.name, self.cycle = model.name, self


@pytest.fixture
def use(monkeypatch):
    """Loads a model of so many bytes. `use.beside` has those that were alive at each loading."""
    monkeypatch.setattr(memory, "_BUDGET", 10)
    monkeypatch.setattr(memory, "_residents", {})
    alive = weakref.WeakSet()

    @memory.kept_in_memory
    def load(model):
        run.beside.append((model.name, "".join(sorted(own.name for own in alive))))
        alive.add(engine := Engine(model))
        return engine

    def run(name, size):
        model = replace(READER, name=name)
        cache.model_folder(model).mkdir(parents=True, exist_ok=True)
        (cache.model_folder(model) / "model.bin").write_bytes(bytes(size))
        assert load(model).name == name

    run.beside = []
    # As in the command, which seldom collects.
    gc.disable()
    yield run
    gc.enable()


def test_the_longest_unused_model_is_gone_before_the_next_is_loaded(use):
    for name in "abacab":
        use(name, 4)
    assert use.beside == [("a", ""), ("b", "a"), ("c", "a"), ("b", "a")]


def test_one_that_is_over_the_budget_stays_alone(use):
    for name, size in [("a", 4), ("b", 4), ("c", 11), ("c", 11), ("a", 4)]:
        use(name, size)
    assert use.beside == [("a", ""), ("b", "a"), ("c", ""), ("a", "")]
