"""The language model's way into the cache, with a tiny made-up one of two shards."""

import os
import random
import re
import shutil
import sys
import zipfile
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import gguf
import psutil
import pytest
from machine import exit_status_of
from mock_hub import running_hub, status
from tiny_language_model import SHARDS, tiny_files, write_tiny_model

from levelwise import InputError, ModelError
from levelwise.models import cache
from levelwise.models.cache import bundle
from levelwise.models.catalogue import LANGUAGE_MODEL

SIZES = {"download_megabytes": 4, "peak_disk_megabytes": 5, "memory_megabytes": 100}
MODEL = replace(LANGUAGE_MODEL, **SIZES)
FIRST, SECOND = SHARDS
FILES = tiny_files()


def fetch_and_die(last):
    pulses = count(1)
    cache.fetch(MODEL, pulse=lambda: next(pulses) == last and os._exit(9))
    sys.exit("torch" in sys.modules)


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    with running_hub(FILES, monkeypatch) as hub:
        yield hub


@pytest.fixture
def copied(tmp_path):
    return write_tiny_model(tmp_path / "copied")


@pytest.fixture
def converted(copied, tmp_path, monkeypatch):
    """What comes of a conversion that nothing disturbs."""
    with monkeypatch.context() as patch:
        patch.setenv("LEVELWISE_CACHE", str(tmp_path / "undisturbed"))
        return (cache.fetch(MODEL, copied) / "model.gguf").read_bytes()


def all_that_is_cached():
    paths = [path for path in cache.cache_folder().rglob("*") if path.suffix != ".lock"]
    assert paths == [cache.model_folder(MODEL), cache.model_folder(MODEL) / "model.gguf"]
    return paths[1].read_bytes()


def test_one_shard_at_a_time_is_on_disk_and_progress_only_rises(hub, capsys):
    seen = []

    def pulse():
        shards = len(list(cache.cache_folder().glob("*/download/*.safetensors")))
        seen.append((shards, cache.downloaded_megabytes(MODEL), cache.prepared_percent(MODEL)))

    folder = cache.fetch(MODEL, pulse=pulse)
    shards, megabytes, percents = map(list, zip(*seen, strict=True))
    assert max(shards) == 1
    assert (megabytes, percents) == (sorted(megabytes), sorted(percents))
    assert {(1, 1, 50), (1, 2, 50), (1, 3, 100)} < set(seen)
    assert len(gguf.GGUFReader(folder / "model.gguf").tensors) == 38
    shown = capsys.readouterr().err
    assert "Downloading:  49%" in shown
    assert "Preparing: 100%" in shown


def test_a_shard_that_was_converted_is_not_asked_for_again(hub, converted):
    hub.faults[SECOND] = [status(403)]
    with pytest.raises(ModelError, match="refused it"):
        cache.fetch(MODEL)
    assert (cache.downloaded_megabytes(MODEL), cache.prepared_percent(MODEL)) == (1, 50)
    cache.fetch(MODEL)
    assert hub.starts(FIRST) == [0]
    assert all_that_is_cached() == converted


def test_kills_lose_nothing_and_no_pytorch_is_loaded(hub, converted):
    rng, stops, ended = random.Random(0), {shard: [0] for shard in SHARDS}, 9
    while ended == 9:
        assert not cache.is_cached(MODEL)
        ended = exit_status_of(fetch_and_die, rng.randint(10, 25))
        for piece in cache.cache_folder().glob("*/download/*.safetensors"):
            if piece.stat().st_size < len(FILES[piece.name]):
                stops[piece.name].append(piece.stat().st_size)
    assert ended == 0
    assert {shard: hub.starts(shard) for shard in SHARDS} == stops
    assert min(map(len, stops.values())) > 1
    assert all_that_is_cached() == converted


def test_converted_parts_that_a_power_cut_spoilt_are_made_again(hub, converted):
    hub.faults[SECOND] = [status(403)]
    with pytest.raises(ModelError):
        cache.fetch(MODEL)
    next(cache.cache_folder().rglob("*.npy")).write_bytes(b"")
    with pytest.raises(ModelError, match=r"Cannot prepare .* Try again"):
        cache.fetch(MODEL)
    cache.fetch(MODEL)
    assert all_that_is_cached() == converted


@pytest.mark.parametrize(
    ("disk", "total", "available", "message"),
    [
        (4, 200, 200, "needs 5 MB of free disk space to be set up, and .* has 4 MB"),
        (9, 200, 60, "needs 100 MB of free memory, and 60 MB is free. Close other programs"),
        (9, 80, 60, "this computer has 80 MB in all"),
    ],
)
def test_room_is_checked_before_anything_is_asked_for(
    hub, monkeypatch, disk, total, available, message
):
    memory = SimpleNamespace(total=total * 10**6, available=available * 10**6)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=disk * 10**6))
    with pytest.raises(ModelError, match=message):
        cache.fetch(MODEL)
    assert hub.asked == []


def test_a_folder_s_files_are_only_read(hub, copied):
    cache.fetch(MODEL, copied)
    assert {file.name: file.read_bytes() for file in copied.iterdir()} == FILES
    assert hub.asked == []


@pytest.mark.parametrize("name", FILES)
def test_a_folder_that_lacks_a_file_is_refused_at_once(copied, name):
    (copied / name).unlink()
    with pytest.raises(InputError, match=f"has no {name}"):
        cache.fetch(MODEL, copied, pulse=lambda: pytest.fail("the conversion began"))


@pytest.mark.parametrize("name", FILES)
def test_a_folder_with_half_of_a_file_is_refused(copied, name):
    (copied / name).write_bytes(FILES[name][: len(FILES[name]) // 2])
    with pytest.raises(InputError, match=f"{name} is damaged"):
        cache.fetch(MODEL, copied)


def test_a_bundle_carries_it_even_past_the_plain_zip_format_s_limit(
    converted, tmp_path, monkeypatch
):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1000)
    monkeypatch.setattr(bundle, "MODELS", (MODEL,))
    bundle.pack([MODEL], tmp_path / "models.zip")
    monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path / "school"))
    for _ in range(2):
        assert bundle.unpack(tmp_path / "models.zip") == [MODEL]
        assert all_that_is_cached() == converted


def test_a_damaged_bundle_leaves_an_unfinished_download_as_it_was(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "MODELS", (MODEL,))
    bundle.pack([MODEL], packed := tmp_path / "models.zip")
    packed.write_bytes(packed.read_bytes().replace(b"GGUF", b"GGUX"))
    assert cache.remove(MODEL) is True
    hub.faults[SECOND] = [status(403)]
    with pytest.raises(ModelError):
        cache.fetch(MODEL)
    with pytest.raises(InputError, match="Copy it again"):
        bundle.unpack(packed)
    assert cache.downloaded_megabytes(MODEL) == 1
    assert cache.remove(MODEL) is False
    assert not any(path.is_dir() for path in cache.cache_folder().iterdir())


def test_the_commands_know_it(run, copied):
    assert run("models", "download", "language-model", "--from", copied).returncode == 0
    listed = run("models", "list").stdout
    assert re.search(r"language-model +HuggingFaceTB/SmolLM3-3B +ready, 1 MB", listed)
    assert "Another version" not in listed
    assert run("models", "remove", "language-model").stdout == "language-model is removed.\n"
