"""SQuAD-format files, and their download."""

import gzip
import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from levelwise import InputError, LevelwiseError
from levelwise.lab.gao.data import corpus as data
from levelwise.lab.gao.data.squad import Item, read_squad

CONTEXT = "Dr. Ode kept bees. She sold the honey in St. Ives, by the sea."
ANSWER = {"text": "St. Ives", "answer_start": 41}
QA = {"id": "q1", "question": "Where was it sold?", "answers": [ANSWER]}
PARAGRAPH = {"context": CONTEXT, "qas": [QA]}
LINE = json.dumps({"title": "Bees", **PARAGRAPH})
OFFICIAL = {"version": "1.1", "data": [{"title": "Bees", "paragraphs": [PARAGRAPH]}]}
ITEM = Item("q1", "Bees", CONTEXT, "Where was it sold?", ("St. Ives",), 41, 49)


def line_with(**changes):
    return json.dumps({"title": "Bees", "context": CONTEXT, "qas": [{**QA, **changes}]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(OFFICIAL)),
        ("a.json", json.dumps(OFFICIAL, indent=2).encode("utf-8-sig")),
        ("a.jsonl", f"\r\n{LINE}\r\n\r\n".encode("utf-16")),
        ("A.JSONL.GZ", gzip.compress(LINE.encode())),
        ("a.jsonl", f"{LINE}\n{line_with(answers=[])}"),
    ],
    ids=["official", "indented", "utf-16", "gzip", "unanswerable"],
)
def test_every_form_gives_the_same_items(write, name, content):
    assert read_squad(write(name, content)) == [ITEM]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (LINE[:-20], "not JSON"),
        (line_with(question=" "), r"qas\[0\].question: is empty"),
        (line_with(answers=[{**ANSWER, "answer_start": 3}]), "not at offset 3"),
        (line_with(answers=[{"text": "bees"}]), "answer_start"),
        (line_with(question="why " * 1001), "the limit is 1,000"),
        ("[1]", "should be a JSON object"),
    ],
    ids=["cut", "empty", "offset", "missing", "long", "list"],
)
def test_a_malformed_file_is_refused_with_its_name_and_line(write, second, cause):
    with pytest.raises(InputError, match=rf"train.jsonl, line 2\b.*{cause}"):
        read_squad(write("train.jsonl", f"{LINE}\n{second}\n{LINE}\n"))


def test_a_fault_in_indented_json_has_its_own_line(write):
    lines = json.dumps(OFFICIAL, indent=1).replace("41", '"far"').split("\n")
    number = next(n for n, line in enumerate(lines, 1) if "far" in line)
    with pytest.raises(InputError, match=f"line {number}, data"):
        read_squad(write("a.json", "\n".join(lines)))


def test_a_gzip_file_that_is_cut_short(write):
    with pytest.raises(InputError, match="cut short"):
        read_squad(write("a.jsonl.gz", gzip.compress(LINE.encode())[:-12]))


def test_bad_data_stops_a_run_before_it_trains(command, write, tmp_path):
    write("train.jsonl", LINE)
    write("dev.jsonl", f"{LINE}\n{{")
    out = tmp_path / "out"
    done = command("lab", "run", "questions", "--recipe", "cpu", "--data", tmp_path, "--out", out)
    assert (done.returncode, out.exists()) == (2, False)
    assert "dev.jsonl, line 2" in done.stderr


@pytest.fixture
def site(tmp_path, monkeypatch):
    served, content = tmp_path / "site", json.dumps(OFFICIAL).encode()
    served.mkdir()
    for name in data.OFFICIAL:
        (served / name).write_bytes(content)
        monkeypatch.setitem(data.OFFICIAL, name, hashlib.sha256(content).hexdigest())
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(data, "SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield served
        server.shutdown()


def test_without_a_folder_the_data_is_downloaded_once(site):
    assert data.read_corpus(None).train == [ITEM]
    (site / "dev-v1.1.json").unlink()
    assert data.read_corpus(None).dev == [ITEM]


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{}")])
def test_a_failed_download_says_where_to_put_the_files(site, spoil):
    spoil(site / "dev-v1.1.json")
    with pytest.raises(
        LevelwiseError, match=r"Put train-v1.1.json and dev-v1.1.json .*cache.squad"
    ):
        data.read_corpus(None)
