"""The commands, routes and batch lines give what the functions do."""

import json

import pytest
from rewrites import EASY, HARD
from starlette.testclient import TestClient

from levelwise import Passage, rewrite_text, write_text
from levelwise.web.app import create_app
from levelwise.web.guard import Access

pytest_plugins = ["rewrites"]
STORY = "Mia walked to the harbour. She saw a glacier there."
REQUESTS = {
    "rewrite": (rewrite_text, {"text": HARD, "level": "A2"}),
    "text": (write_text, {"words": ["harbour", "glacier"], "level": "A2"}),
}


@pytest.fixture(autouse=True)
def scripts(script_rewrites, script_text):
    script_rewrites({HARD: EASY})
    script_text(STORY)


@pytest.fixture
def client():
    return TestClient(create_app(Access("a-token-for-this-test")), "http://localhost")


@pytest.mark.parametrize("job", REQUESTS)
def test_a_route_and_a_batch_line(job, client, run, write, tmp_path):
    function, fields = REQUESTS[job]
    expected = function(**fields).model_dump(mode="json")
    assert client.post(f"/api/{job}", json=fields).json() == expected
    lines = write("in.jsonl", f"{json.dumps(fields)}\n{json.dumps({**fields, 'level': None})}")
    assert run("batch", job, lines, "-o", tmp_path / "out.jsonl").returncode == 3
    made, refused = map(json.loads, (tmp_path / "out.jsonl").read_bytes().splitlines())
    assert (made, "No level" in refused["error"]) == ({"id": 1, **expected}, True)


def test_some_paragraphs_alone(client):
    fields = {"text": f"We sailed.\n\n{HARD}", "level": "A2"}
    made = client.post("/api/paragraphs", json={**fields, "paragraphs": [1]}).json()
    assert made == {"paragraphs": [{"text": EASY, "hard_sentences": []}]}
    refused = client.post("/api/paragraphs", json={**fields, "paragraphs": [2]})
    assert (refused.status_code, refused.json()["field"]) == (422, "paragraphs")


def test_the_glossary_of_any_text(client):
    asked = {"text": STORY, "level": "A2", "explained": ["harbour"]}
    [entry] = client.post("/api/glossary", json=asked).json()["glossary"]
    assert (entry["word"], "ice" in entry["meaning"]) == ("glacier", True)


def test_rewrite_prints_the_text_and_names_what_is_still_hard(run):
    done = run("rewrite", "-", "--level", "a2", stdin=f"{HARD} The old man fainted.")
    assert done.stdout.startswith(f"{EASY} The old man fainted.\n\nGlossary\nfaint: ")
    assert (done.returncode, "Still hard: The old man fainted." in done.stderr) == (3, True)


def test_rewrite_takes_a_saved_class(run, write):
    run("classes", "save", "7b", "--level", "A2", "--known", write("known.txt", "catastrophe"))
    done = run("rewrite", write("a.txt", "It was a catastrophe."), "--class", "7b", "--json")
    passage = Passage.model_validate_json(done.stdout)
    assert (done.returncode, passage.text, passage.glossary) == (0, passage.source, [])


def test_text_takes_words_or_a_file(run, write):
    typed = run("text", "harbour,", "glacier", "--level", "A2")
    from_file = run("text", "--from", write("a.csv", "word\nharbour\nglacier"), "--level", "A2")
    assert (typed.returncode, typed.stdout.startswith(STORY)) == (0, True)
    assert from_file.stdout == typed.stdout


@pytest.mark.parametrize("arguments", [[], ["cat", "--length", "long"], ["cat", "--length", "9"]])
def test_text_refuses_bad_arguments(run, arguments):
    assert run("text", *arguments, "--level", "A2").returncode == 2
