"""How the tests are shared between two workers, so that nothing costly is done twice."""

import gc
import os
import sys

import pytest

# Each runs in one worker. The longest come first, or one would be left to run alone at the end.
_GROUPS = {
    "language-model": lambda test: test.get_closest_marker("language_model"),
    "models": lambda test: test.get_closest_marker("models"),
    "browser": lambda test: "browser" in test.fixturenames,
    "lab": lambda test: "lab" in test.nodeid.split("/"),
    "cluster": lambda test: test.path.stem == "test_cluster",
}


def pytest_load_initial_conftests():
    """Container images often forbid bytecode, and each process would compile levelwise again."""
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """None for a few named tests, which would end before a worker had started."""
    return 0 if config.option.file_or_dir else 2


def pytest_xdist_setupnodes():
    os.environ["OMP_NUM_THREADS"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    groups = {name: [] for name in _GROUPS}
    for test in items:
        name = next((name for name, holds in _GROUPS.items() if holds(test)), test.path.stem)
        test.add_marker(pytest.mark.xdist_group(name))
        groups.setdefault(name, []).append(test)
    items[:] = [test for group in groups.values() for test in group]


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Or the garbage collector would walk all of PyTorch and transformers, again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()
