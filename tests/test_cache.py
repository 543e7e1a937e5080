"""The model cache, with a tiny model in place of the hub's."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import transformers
from tokenizers import Tokenizer, models

from levelwise import InputError, ModelError
from levelwise.runtime import cache
from levelwise.runtime.catalogue import SENTENCE_WRITER as MODEL
from levelwise.runtime.causal import CausalModel


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.model_info", lambda *arguments, **options: None)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    config = transformers.LlamaConfig(
        vocab_size=4,
        hidden_size=12,
        intermediate_size=12,
        num_hidden_layers=1,
        num_attention_heads=2,
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({"a": 0, "b": 1}, unk_token="a"))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    return folder


@pytest.fixture
def hub(original, monkeypatch):
    """Serves the tiny model, and lists the downloads that were asked for."""
    calls = []

    def snapshot_download(repository, *, local_dir, **options):
        calls.append(repository)
        shutil.copytree(original, local_dir, dirs_exist_ok=True)

    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    return calls


def test_two_at_once_download_and_convert_once(hub, capsys):
    barrier = threading.Barrier(2)

    def fetch(_):
        barrier.wait()
        return cache.fetch(MODEL)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(fetch, range(2))
    assert first == second == cache.fetch(MODEL)
    assert hub == [MODEL.repository]
    assert "(727 MB)" in capsys.readouterr().err
    assert [path for path in cache.cache_folder().iterdir() if path.is_dir()] == [first]
    assert CausalModel(MODEL).start("a").log_probabilities.shape == (1, 4)


def test_an_interrupted_conversion_leaves_no_model_and_is_redone(hub, monkeypatch):
    def interrupted(command, **options):
        command[-1].mkdir()
        (command[-1] / "model.safetensors").write_text("half")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(cache.subprocess, "run", interrupted)
        cache.fetch(MODEL)
    assert not cache.is_cached(MODEL)
    assert CausalModel(MODEL).encode("b") == [1]


def test_an_interrupted_download_is_not_taken_for_a_model(monkeypatch):
    def without_weights(repository, *, local_dir, **options):
        local_dir.mkdir()
        (local_dir / "config.json").write_text("{}")

    monkeypatch.setattr("huggingface_hub.snapshot_download", without_weights)
    with pytest.raises(ModelError, match="Cannot download"):
        cache.fetch(MODEL)
    assert not cache.is_cached(MODEL)
    assert cache.remove(MODEL) is False
    assert not any(path.is_dir() for path in cache.cache_folder().iterdir())


def test_a_damaged_model_says_how_to_recover():
    cache.model_folder(MODEL).mkdir(parents=True)
    with pytest.raises(ModelError, match="levelwise models remove sentence-writer"):
        CausalModel(MODEL)


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"has no model\.safetensors"):
        cache.fetch(MODEL, tmp_path)


def test_no_network_and_no_cache_says_what_to_do(command, cases):
    done = command("questions", "-", stdin=cases["repeats"], env={"HF_HUB_OFFLINE": "1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert "Connect to the internet and run `levelwise models download`" in done.stderr
    assert "Traceback" not in done.stderr


def test_download_from_a_folder_list_and_remove(command, original):
    def state():
        lines = command("models", "list").stdout.splitlines()
        return next(line for line in lines if line.startswith(MODEL.name))

    assert "727 MB to download" in state()
    assert command("models", "download", MODEL.name, "--from", original).returncode == 0
    assert "ready" in state()
    assert "is removed" in command("models", "remove", MODEL.repository).stdout
    assert not cache.is_cached(MODEL)
