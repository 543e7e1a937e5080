"""The saved form, and exporting it."""

import json
import subprocess
import sys

import jsonschema
import pytest
from conftest import ROOT

from levelwise import InputError, Worksheet, export
from levelwise.worksheet.export import FORMATS

FIXTURE = ROOT / "tests/cases/worksheet-format-1.json"


def test_format_1_opens_whole(saved_sheet, tmp_path):
    export(FIXTURE, tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == saved_sheet


def test_the_published_schema_is_current(saved_sheet):
    schema = json.loads((ROOT / "docs/worksheet.schema.json").read_bytes())
    assert schema == Worksheet.model_json_schema()
    jsonschema.validate(saved_sheet, schema)
    jsonschema.validate(json.loads((ROOT / "examples/seed-vault.json").read_bytes()), schema)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad(saved_sheet, write, tmp_path, encoding):
    content = FIXTURE.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    export(write("edited.json", content), tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == saved_sheet


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda sheet: sheet.update(format=2), "format: 2 is from a newer levelwise"),
        (lambda sheet: sheet.pop("format"), "no field format"),
        (lambda sheet: sheet.pop("title"), "title: is missing"),
        (lambda sheet: sheet["vocabulary"][1].update(meening="x"), r"vocabulary\[1\].meening"),
        (
            lambda sheet: sheet["questions"][2].update(answer=" "),
            r"questions\[2\].answer: is empty",
        ),
        (lambda sheet: sheet["questions"][0].update(answer="x"), r"questions\[0\]: its options"),
        (lambda sheet: sheet["exercises"][0].update(kind="maze"), r"exercises\[0\]"),
        (lambda sheet: sheet["exercises"][2]["items"][0]["parts"].pop(), "not made of the parts"),
    ],
)
def test_a_damaged_file_is_refused_by_its_field(saved_sheet, write, tmp_path, damage, message):
    damage(saved_sheet)
    with pytest.raises(InputError, match=message):
        export(write("sheet.json", json.dumps(saved_sheet)), tmp_path / "sheet.docx")


def test_broken_json_is_refused_by_its_line(write, tmp_path):
    with pytest.raises(InputError, match="line 3: not JSON"):
        export(write("sheet.json", '{\n"format": 1\n"title": ""}'), tmp_path / "sheet.docx")


@pytest.mark.parametrize("ending", FORMATS.values())
def test_questions_and_sentences_export_too(saved_sheet, write, tmp_path, ending):
    shared = {name: saved_sheet[name] for name in ("format", "signature", "shortfall")}
    questions = {**shared, "text": saved_sheet["text"], "questions": saved_sheet["questions"]}
    sentence = {"text": "The ship is in the harbour.", "words": []}
    sentences = json.dumps({**shared, "keywords": ["harbour"], "sentences": [sentence]})
    for content, wanted in (
        (json.dumps(questions), "Ana type"),
        (f"{sentences}\n" * 2, "The ship"),
    ):
        out = tmp_path / f"out{ending}"
        export(write("saved.json", content), out)
        is_zip = out.read_bytes().startswith(b"PK")
        assert is_zip or wanted.encode() in out.read_bytes()


def test_a_failed_export_leaves_the_old_file(write, monkeypatch):
    out = write("sheet.docx", "last week's")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        export(FIXTURE, out, key="file")
    assert [(path.name, path.read_text()) for path in out.parent.iterdir()] == [
        ("sheet.docx", "last week's")
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "sheet.pdf"], "names no format"),
        (["-o", "sheet.docx", "--paper", "A3"], "no paper 'A3'"),
        (["-o", "missing/sheet.docx"], "a folder that exists"),
        (["-o", FIXTURE], "is also the input"),
    ],
)
def test_bad_export_commands(command, arguments, message):
    done = command("export", FIXTURE, *arguments)
    assert (done.returncode, message in done.stderr) == (2, True)


def test_exporting_loads_no_model(tmp_path):
    script = (
        "import sys, levelwise\n"
        f"for ending in {list(FORMATS.values())}:\n"
        "    levelwise.export(sys.argv[1], sys.argv[2] + ending)\n"
        "assert not {'torch', 'ctranslate2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, FIXTURE, tmp_path / "out"], check=True)
