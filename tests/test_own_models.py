"""A writer that a user trains, and models carried to another computer."""

import json
import random
import zipfile

import pytest
from safetensors.numpy import load_file, save_file

from levelwise import InputError, write_sentences
from levelwise.lab.nie.data.dataset import build_dataset
from levelwise.lab.nie.data.languages import lexis_for
from levelwise.lab.nie.data.made_up import made_up_text
from levelwise.lab.sentences.lessons import pick_lessons
from levelwise.lab.sentences.polishing import polish
from levelwise.lab.sentences.written import Written, written_lessons
from levelwise.lab.training.stages import read_record
from levelwise.models import cache
from levelwise.models.cache.bundle import pack, unpack
from levelwise.models.catalogue import CHINESE_WRITER, ENGLISH_SENSES
from levelwise.models.trained import open_trained, shipped


def test_lessons_favour_rare_keywords_and_vary_the_names():
    lexis = lexis_for("en", ())
    rare = "Tom and his old friend put the heavy basket on the table."
    samples = build_dataset([made_up_text("en")], lexis, 1)[0].train
    [own] = (s._replace(sentence=rare, words=lexis.split(rare)) for s in samples[:1])
    lessons = pick_lessons([*samples, own], lexis, len(samples) // 2)
    [lesson] = (lesson for lesson in lessons if "basket" in lesson.sentence)
    assert lesson.sentence.split()[0] in lexis.stock_names["Tom"]
    assert "long" in lesson.controls


def test_a_written_sentence_keeps_its_keywords_whose_levels_are_left_out():
    row = Written(["wander", "car park"], "We wandered in the car park because it was hot.")
    lessons = written_lessons([row] * 40, lexis_for("en", ()), random.Random(0))
    asked = {keyword for lesson in lessons for keyword in lesson.keywords}
    assert {"wander", "wander (verb)", "car park"} < asked
    assert {keyword.split(" (")[0] for keyword in asked} == {"wander", "car park", "hot"}
    assert {len(lesson.keywords) for lesson in lessons} == {2, 3}
    assert {tuple(lesson.controls) for lesson in lessons} == {
        ("A1", "medium", "telling"),
        ("A1", "medium", "complex", "telling"),
    }


@pytest.mark.models
def test_polishing_goes_on_from_a_trained_writer(write, tmp_path):
    rows = "".join(f"雨伞\t{who}出门的时候带了雨伞。\n" for who in "我你他她")
    polish(
        "zh",
        shipped("sentences", "zh").path,
        write("zh.tsv", f"keywords\tsentence\n{rows}"),
        tmp_path,
    )
    figures = read_record(tmp_path / "polishing")["figures"]
    assert figures["after"] < figures["perplexity_before"] < 20
    polished = open_trained(tmp_path / "polishing/weights.safetensors", "sentences", "zh")
    assert (polished.base, polished.reads_parts_of_speech) == (CHINESE_WRITER, True)


@pytest.mark.models
def test_a_writer_trained_by_the_command_is_used(command, write, tmp_path):
    corpus = write("corpus.txt", "\n".join(made_up_text("zh").content.splitlines()[:40]))
    done = command("lab", "train", "sentences", corpus, "--samples", 16, "--out", tmp_path / "own")
    assert done.returncode == 0, done.stderr
    assert "| Examples | 16 |" in (tmp_path / "own/README.md").read_text("utf-8")
    options = ["--level", "HSK1", "-n", 1, "--length", "1-2", "--model", tmp_path / "own", "--json"]
    models = json.loads(command("sentences", "学校", *options, scripted=True).stdout)["signature"][
        "models"
    ]
    assert models[1].startswith("levelwise/writer@")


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
