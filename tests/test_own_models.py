"""A user's own writer, and models carried to another computer."""

import json
import zipfile

import pytest
from safetensors.numpy import load_file, save_file

from levelwise import InputError, write_sentences
from levelwise.models import cache
from levelwise.models.cache.bundle import pack, unpack
from levelwise.models.catalogue import ENGLISH_SENSES
from levelwise.models.trained import shipped


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"format": 2}, "newer levelwise"),
        ({"format": 1}, "damaged"),
        ({"format": 1, "job": "sentences", "language": "zh", "base": "x"}, "writes Chinese"),
        ({"format": 1, "job": "sentences", "language": "en", "base": "me/code"}, "no model"),
    ],
)
def test_an_unusable_model_is_refused(tmp_path, about, message):
    weights = dict(list(load_file(shipped("sentences", "zh").path).items())[:1])
    save_file(weights, tmp_path / "writer.safetensors", {"levelwise": json.dumps(about)})
    with pytest.raises(InputError, match=message):
        write_sentences("school", level="A1", model=tmp_path)


@pytest.mark.models
def test_a_bundle_carries_a_model_to_an_empty_cache(tmp_path, monkeypatch):
    bundle = tmp_path / "models.zip"
    pack([ENGLISH_SENSES], bundle)
    original = {file.name: file.read_bytes() for file in cache.fetch(ENGLISH_SENSES).iterdir()}
    with zipfile.ZipFile(bundle, "a") as archive:
        for name in ("../stray.json", "code.py"):
            archive.writestr(f"{cache.model_folder(ENGLISH_SENSES).name}/{name}", "")
    monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path / "school"))
    damaged = bytearray(bundle.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (tmp_path / "damaged.zip").write_bytes(damaged)
    with pytest.raises(InputError, match="Copy it again"):
        unpack(tmp_path / "damaged.zip")
    assert not cache.is_cached(ENGLISH_SENSES)
    assert unpack(bundle) == [ENGLISH_SENSES]
    files = (file for file in (tmp_path / "school").rglob("*.*") if file.suffix != ".lock")
    assert {file.name: file.read_bytes() for file in files} == original
