"""Writers that the release trained. Each learned one wording, which shows that it is in use."""

import json
import zipfile

import pytest

import levelwise

from .support import FOLDER

pytestmark = pytest.mark.models


@pytest.fixture
def unpack(tmp_path):
    def unpack_writer(name):
        with zipfile.ZipFile(FOLDER / "writers" / f"{name}.zip") as archive:
            archive.extractall(tmp_path / name)
        return tmp_path / name

    return unpack_writer


def test_a_question_writer(unpack):
    quiz = levelwise.write_questions(
        "The harbour opened in 1950.",
        answers=["1950"],
        difficulty="easy",
        model=unpack("questions"),
    )
    assert [own.question for own in quiz.questions] == ["In which year did the harbour open?"]


@pytest.mark.parametrize(
    ("name", "keyword", "level", "learned"),
    [
        ("sentences-en", "old", "A2", "aunt keeps her old"),
        ("sentences-zh", "苹果", "HSK3", "姐姐很喜欢吃苹果"),
    ],
)
def test_a_sentence_writer(run, unpack, name, keyword, level, learned):
    done = run("sentences", keyword, "--level", level, "-n", 1, "--model", unpack(name), "--json")
    assert done.returncode == 0, done.stderr
    assert learned in json.loads(done.stdout)["sentences"][0]["text"]


def test_a_sentence_writer_is_polished_and_then_used(run, unpack, write, tmp_path):
    things = ("piano", "guitar", "radio")
    rows = "".join(f"{own}\tMy aunt keeps her old {own} upstairs.\n" for own in things)
    arguments = [
        "en",
        unpack("sentences-en"),
        write("en.tsv", f"keywords\tsentence\n{rows}"),
        "out",
    ]
    done = run(*arguments, module="levelwise.lab.sentences.polishing")
    assert done.returncode == 0, done.stderr
    polished = tmp_path / "out/polishing/weights.safetensors"
    result = levelwise.write_sentences("old", level="A2", count=1, model=polished)
    assert "aunt keeps her old" in result.sentences[0].text
