"""Models that are made from one download."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from mock_hub import running_hub

from levelwise.models import cache
from levelwise.models.catalogue import (
    CHINESE_CRITIC,
    CHINESE_PROOFREADER,
    CHINESE_WRITER,
    CRITIC,
    CRITIC_BASE,
    PROOFREADER,
    one_per_source,
)
from levelwise.models.conversion import small_models

CHINESE = [CHINESE_WRITER, CHINESE_PROOFREADER, CHINESE_CRITIC]
WEIGHTS = "model.safetensors"
NO_TENSORS = b"\x02\0\0\0\0\0\0\0{}"


def convert(architecture, source, out, adapter):
    shutil.copytree(source, out)
    (out / "architecture.txt").write_text(architecture)


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(small_models, "convert", convert)
    with running_hub({WEIGHTS: NO_TENSORS}, monkeypatch) as hub:
        yield hub


def assert_are_made_from_one_download(models, hub):
    folders = [cache.model_folder(model) for model in models]
    made = [(folder / "architecture.txt").read_text() for folder in folders]
    assert made == [model.architecture for model in models]
    assert {path for path in cache.cache_folder().iterdir() if path.is_dir()} == set(folders)
    assert hub.starts(WEIGHTS) == [0]


@pytest.mark.parametrize("asked", CHINESE)
def test_any_of_them_brings_the_others(hub, asked):
    cache.fetch(asked)
    assert_are_made_from_one_download(CHINESE, hub)


def test_all_may_be_asked_for_at_once(hub):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(cache.fetch, CHINESE))
    assert_are_made_from_one_download(CHINESE, hub)


@pytest.mark.parametrize("stopped", CHINESE)
def test_a_stop_between_them_keeps_the_download(hub, monkeypatch, stopped):
    def stopping(architecture, *paths):
        if architecture == stopped.architecture:
            raise KeyboardInterrupt
        convert(architecture, *paths)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(small_models, "convert", stopping)
        cache.fetch(CHINESE_PROOFREADER)
    for model in reversed(CHINESE):
        cache.fetch(model)
    assert_are_made_from_one_download(CHINESE, hub)


def test_one_that_is_there_already_is_left_alone(hub):
    (folder := cache.model_folder(PROOFREADER)).mkdir(parents=True)
    cache.fetch(CRITIC)
    assert list(folder.iterdir()) == []


def test_the_lab_s_copy_is_a_source_too(hub, run):
    assert run("models", "download", "critic", "critic-base").returncode == 0
    assert_are_made_from_one_download([PROOFREADER, CRITIC, CRITIC_BASE], hub)


def test_a_download_is_counted_once(run):
    listed = run("models", "list").stdout
    assert (listed.count("412 MB to download"), listed.count("comes with chinese-writer")) == (1, 2)
    assert one_per_source([CRITIC, *CHINESE, PROOFREADER]) == [CRITIC, CHINESE_WRITER]
