"""Every documented route, on a server that starts with the released data folder."""

import json
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import pytest

import levelwise

from .support import ENDINGS, FOLDER, INPUTS, RESULTS, assert_has_fields_of, assert_holds, read_json

PROFILE = {"text": "The ship sailed.", "level": "A1"}
SHEET = read_json(RESULTS / "worksheet-en.json")


@contextmanager
def client_of(serving, **env):
    with serving(env=env) as (_, address):
        base = f"http://{urlsplit(address).netloc}/api/"
        with httpx.Client(base_url=base, timeout=None, trust_env=False) as client:
            yield client


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return shutil.copytree(FOLDER / "data", tmp_path_factory.mktemp("server") / "data")


@pytest.fixture(scope="module")
def api(serving, data):
    with client_of(serving, LEVELWISE_DATA=str(data), LEVELWISE_DEVICE="cpu") as client:
        yield client


@pytest.fixture
def saved(api, data):
    """The upgrade step in the changelog: saved work needs the token from the data folder."""
    headers = {"Authorization": f"Bearer {(data / 'server/token').read_text().strip()}"}
    with httpx.Client(base_url=api.base_url, headers=headers, timeout=60, trust_env=False) as own:
        yield own


def body_of(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def test_the_page_and_the_description_are_served(api):
    for path in ("/", "/docs"):
        assert "<html" in api.get(api.base_url.join(path)).text
    assert "/api/profile" in body_of(api.get(api.base_url.join("/openapi.json")))["paths"]


def test_a_profile_is_the_function_s(api):
    fields = {**PROFILE, "lang": "en", "word_list": {"the": "A1", "ship": "B1"}, "known": ["sail"]}
    profile = body_of(api.post("profile", json=fields))
    assert profile == levelwise.profile_text(**fields).model_dump(mode="json")
    assert profile["above"] == ["ship"]


@pytest.mark.parametrize("prefix", ["", "jobs/"])
@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("questions", {"text": "We went home.", "level": "Z9"}, "level"),
        ("sentences", {"keywords": ["home"], "level": "Z9"}, "level"),
        ("worksheet", {"words": ["home"], "level": "Z9"}, "level"),
        ("check", {"worksheet": SHEET, "part": "gap_fill", "index": 0, "level": "Z9"}, "level"),
        ("replace", {"worksheet": SHEET, "part": "ordering", "index": 0, "level": "Z9"}, "level"),
        ("download", {"lang": "Z9"}, "lang"),
    ],
)
def test_an_error_names_its_field(api, prefix, route, body, field):
    fault = body_of(api.post(prefix + route, json=body), 422)
    assert (fault["field"], "Z9" in fault["error"]) == (field, True)


def test_an_unknown_route_or_job_is_404(api):
    for response in (api.get("nothing"), api.get("jobs/nothing"), api.delete("jobs/nothing")):
        assert {"error", "field"} <= body_of(response, 404).keys()


def test_a_foreign_origin_is_403(api):
    response = api.post("profile", json=PROFILE, headers={"Origin": "http://site.example"})
    assert body_of(response, 403)["error"]


def test_a_chosen_token_guards_every_request(serving):
    token = "a-token-of-my-own-choice"
    with client_of(serving, LEVELWISE_TOKEN=token) as client:
        assert client.post("profile", json=PROFILE).status_code == 401
        assert body_of(client.get("classes", headers={"Authorization": f"Bearer {token}"})) == []


def test_the_models_are_listed(api):
    [reader] = (own for own in body_of(api.get("models"))["models"] if own["name"] == "reader")
    assert reader.keys() >= {"purpose", "megabytes", "downloaded_megabytes", "ready"}
    assert "en" in reader["languages"]


@pytest.mark.parametrize(
    ("route", "name", "content", "read"),
    [
        ("text", "a.md", b"We *went*.", {"text": "We went."}),
        ("words", "a.txt", b"tunnel\nlook after\n", {"words": ["tunnel", "look after"]}),
        ("word-list", "a.csv", b"Word,Level\ntunnel,B1\n", {"word_list": {"tunnel": "B1"}}),
    ],
)
def test_a_file_is_read_from_the_body(api, route, name, content, read):
    assert_holds(body_of(api.post(f"files/{route}?name={name}", content=content)), read)


@pytest.mark.parametrize("name", ENDINGS)
def test_a_stored_sheet_is_exported(api, name, tmp_path):
    response = api.post(f"export?format={name}&paper=Letter&key=page", json=SHEET)
    out = tmp_path / f"lesson{ENDINGS[name]}"
    notes = levelwise.export(RESULTS / "worksheet-en.json", out, paper="Letter")
    assert (response.status_code, response.content[:4]) == (200, out.read_bytes()[:4])
    assert json.loads(response.headers["Levelwise-Omissions"]) == notes


def test_the_stored_sheet_opens_whole(saved):
    stored = read_json(FOLDER / "data/worksheets/worksheets-seed-vault.json")
    listed = {own["key"]: own for own in body_of(saved.get("worksheets"))}["seed-vault"]
    assert (listed["title"], "modified" in listed) == (stored["title"], True)
    assert_holds(body_of(saved.get("worksheets/seed-vault"))["worksheet"], stored)
    assert stored["title"] in saved.get("worksheets/seed-vault/preview").text


@pytest.mark.parametrize("key", ["b5f3b7b13322d21c", "020d2d0f82ef16de"])
def test_a_stored_class_opens_whole(saved, key):
    stored = read_json(FOLDER / f"data/classes/classes-{key}.json")
    opened = {own["key"]: own for own in body_of(saved.get("classes"))}[key]
    assert_holds(opened, stored)
    assert opened["word_list"] == stored["word_list"]


def test_a_sheet_is_saved_over_only_with_its_revision(saved):
    first = body_of(saved.put("worksheets/own", json=SHEET))["revision"]
    edited = {**SHEET, "title": "Edited"}
    assert saved.put("worksheets/own", json=edited).status_code == 412
    second = body_of(saved.put("worksheets/own", json=edited, headers={"If-Match": first}))
    assert_holds(body_of(saved.get("worksheets/own")), {**second, "worksheet": edited})
    assert saved.delete("worksheets/own").status_code == 204
    assert saved.get("worksheets/own").status_code == 404


def test_a_class_is_saved_taught_and_deleted(saved):
    own = {"name": "Year 9", "level": "B1", "word_list": {"crop": "B1"}, "taught": ["wheat"]}
    first = body_of(saved.put("classes/own", json=own))
    assert_holds(first, {**own, "key": "own"})
    moved_up, headers = {**own, "level": "B2"}, {"If-Match": first["revision"]}
    assert saved.put("classes/own", json=moved_up).status_code == 412
    assert_holds(body_of(saved.put("classes/own", json=moved_up, headers=headers)), moved_up)
    taught = body_of(saved.post("classes/own/taught", json={"words": ["vault"]}))
    assert taught["taught"] == ["wheat", "vault"]
    assert saved.delete("classes/own").status_code == 204
    assert "own" not in [listed["key"] for listed in body_of(saved.get("classes"))]


@pytest.mark.models
def test_a_job_gives_what_its_route_gives(api, article):
    body = {"text": article, "answers": ["2008"], "difficulty": "easy", "kind": "short", "seed": 1}
    job = body_of(api.post("jobs/questions", json=body), 202)
    while job["state"] in ("waiting", "running"):
        time.sleep(0.05)
        job = body_of(api.get(f"jobs/{job['id']}"))
    assert (job["state"], job["done"], job["total"], job["error"]) == ("done", 1, 1, None)
    assert job["result"] == body_of(api.post("questions", json=body))
    assert job["result"]["questions"][0]["answer"] == "2008"
    assert body_of(api.delete(f"jobs/{job['id']}"))["id"] == job["id"]


@pytest.mark.models
def test_sentences(api):
    body = {"keywords": ["图书馆"], "level": "HSK3", "count": 1, "length": [3, 12], "known": ["借"]}
    result = body_of(api.post("sentences", json=body))
    assert "图书馆" in result["sentences"][0]["text"]
    assert_has_fields_of(result, read_json(RESULTS / "sentences-zh.json"))


@pytest.mark.models
def test_a_worksheet(api):
    text = (INPUTS / "text-zh.txt").read_text("utf-8")
    fields = {"title": "周末", "exercises": {"gap_fill": 0}, "questions": 0, "variant": "harder"}
    body = {"text": text, "words": ["词典"], "level": "HSK2", **fields}
    sheet = body_of(api.post("worksheet", json=body))
    assert (sheet["title"], [entry["word"] for entry in sheet["vocabulary"]]) == ("周末", ["词典"])
    assert_has_fields_of(sheet, read_json(RESULTS / "worksheet-zh.json"))


@pytest.mark.models
def test_an_item_of_a_stored_sheet_is_checked_and_replaced(api):
    old = {**SHEET["questions"][0], "options": None}

    def ask(route, question):
        sheet = {**SHEET, "questions": [{**old, "question": question}]}
        body = {"worksheet": sheet, "part": "questions", "index": 0, "level": "B1", "seed": 0}
        return body_of(api.post(route, json=body))

    assert ask("check", old["question"])["warnings"] == []
    assert ask("check", "When did the vault open in 2008?")["warnings"]
    new = ask("replace", old["question"])["item"]
    assert_has_fields_of(new, old)
    assert new["answer"] == SHEET["text"][new["answer_start"] : new["answer_end"]] != old["answer"]
