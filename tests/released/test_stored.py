"""Results, classes and a batch that the release stored."""

import html
import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

import levelwise

from .support import ENDINGS, FOLDER, INPUTS, RESULTS, assert_holds, read_json, read_lines

SHEETS = ["example", "worksheet-en", "worksheet-zh"]
EXPORTABLE = [*SHEETS, "questions", "sentences-en", "sentences-zh"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((name, levelwise.Worksheet) for name in SHEETS),
        ("questions", levelwise.Questions),
        ("sentences-en", levelwise.Sentences),
        ("sentences-zh", levelwise.Sentences),
        ("profile", levelwise.Profile),
    ],
)
def test_a_result_opens_whole(name, kind):
    path = RESULTS / f"{name}.json"
    opened = kind.model_validate_json(path.read_bytes())
    assert_holds(opened.model_dump(mode="json"), read_json(path))


@pytest.mark.parametrize(
    "path",
    [*(RESULTS / f"{name}.json" for name in EXPORTABLE), FOLDER / "worksheet-format-1.json"],
    ids=lambda path: path.stem,
)
def test_a_result_is_saved_again_whole(path, tmp_path):
    levelwise.export(path, tmp_path / "again.json")
    assert_holds(read_json(tmp_path / "again.json"), read_json(path))


def letters(text):
    return "".join(filter(str.isalnum, text))


def letters_in(path):
    """What a file says, whatever its packing, its markup and its escapes."""
    content = path.read_bytes()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    # The quiz formats hold HTML inside XML, or behind GIFT's backslashes.
    text = html.unescape(html.unescape(content.decode(errors="ignore").replace("\\", "")))
    return letters(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))


def wordings(stored, name):
    """What the format must show of the result."""
    items = [item for exercise in stored.get("exercises", []) for item in exercise["items"]]
    for question in stored.get("questions", []):
        if question["options"] or name != "kahoot":
            yield from (question["question"], question["answer"], *(question["options"] or []))
    if name == "kahoot":
        return
    for item in items:
        fields = ("word", "meaning", "before", "answer", "after", "statement")
        yield from (item[field] for field in fields if field in item)
        yield from item.get("parts", [])
    entries = stored.get("vocabulary", [])
    examples = [own for entry in entries for own in entry["examples"]]
    yield from (entry["word"] for entry in entries)
    for sentence in [*examples, *stored.get("sentences", [])]:
        yield from (sentence["text"], sentence["pinyin"] or "")
    if name in ("docx", "html", "csv"):
        yield from (stored.get("text") or "").split("\n\n")


@pytest.mark.parametrize("name", [name for name in ENDINGS if name != "json"])
@pytest.mark.parametrize("result", EXPORTABLE)
def test_a_result_is_exported_with_its_content(result, name, tmp_path):
    path, out = RESULTS / f"{result}.json", tmp_path / f"out{ENDINGS[name]}"
    notes = levelwise.export(path, out)
    wanted, shown = list(wordings(read_json(path), name)), letters_in(out)
    assert [own for own in wanted if letters(own) not in shown] == []
    assert wanted or notes, "What a format cannot hold is reported."


@pytest.mark.parametrize("name", SHEETS)
def test_anki_would_update_the_cards_that_the_release_made(name, tmp_path):
    levelwise.export(RESULTS / f"{name}.json", tmp_path / "deck.apkg")
    with zipfile.ZipFile(tmp_path / "deck.apkg") as deck:
        collection = deck.extract("collection.anki2", tmp_path)
    with closing(sqlite3.connect(collection)) as database:
        notes = sorted(guid for (guid,) in database.execute("SELECT guid FROM notes"))
    assert notes == read_json(RESULTS / "anki-notes.json")[name]


def test_a_class_gives_its_level_and_its_taught_words(stored_data, run, write):
    text = write("text.txt", "The vault is in a tunnel.")
    assert json.loads(run("profile", text, "--class", "Year 7", "--json").stdout)["above"] == [
        "tunnel"
    ]


def test_a_chinese_class_gives_its_own_list(stored_data, run, write):
    text = write("text.txt", "我在图书馆借书。")
    profile = json.loads(run("profile", text, "--class", "七年级", "--json").stdout)
    assert [(word["text"], word["level"], word["known"]) for word in profile["words"]] == [
        ("我", "HSK1", False),
        ("在", "HSK1", False),
        ("图书馆", "HSK2", True),
        ("借", "HSK3", False),
        ("书", "HSK1", False),
    ]
    assert profile["above"] == ["借"]


def test_a_class_is_taught_a_stored_sheet(stored_data, run, write):
    assert run("classes", "teach", "Year 7", RESULTS / "worksheet-en.json").returncode == 0
    text = write("text.txt", "The vault is in a concrete tunnel.")
    assert json.loads(run("profile", text, "--class", "Year 7", "--json").stdout)["above"] == [
        "concrete"
    ]


def test_a_batch_that_the_release_began_is_resumed(run, tmp_path):
    shutil.copy(RESULTS / "batch.jsonl.batch", tmp_path)
    out = tmp_path / "batch.jsonl"
    out.write_bytes((RESULTS / "batch.jsonl").read_bytes()[:-20])
    assert run("batch", "questions", INPUTS / "batch.jsonl", "-o", out).returncode == 3
    *kept, last = read_lines(out)
    assert kept == read_lines(RESULTS / "batch.jsonl")[:2]
    assert (last["id"], "Z9" in last["error"]) == ("last", True)
