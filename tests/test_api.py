"""The HTTP API: its guard, its queue, and what it saves."""

import json
import os
import queue
import random
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pytest
from starlette.testclient import TestClient

from levelwise import profile_text
from levelwise.core.errors import InputError
from levelwise.models.choice import WriterChoice
from levelwise.web import browser, lanes
from levelwise.web.app import create_app
from levelwise.web.guard import Access
from levelwise.web.routes import making
from levelwise.web.tokens import access_for

TOKEN = "a-token-for-this-test"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
PROFILE = {"text": "The ship sailed.", "level": "A1"}


def client_for(access, host="127.0.0.1:8765", headers=None):
    return TestClient(create_app(access), base_url=f"http://{host}", headers=headers)


@pytest.fixture
def client():
    with client_for(Access(TOKEN), headers=BEARER) as own:
        yield own


@pytest.fixture
def busy():
    """Holds the models' thread until the test ends."""
    release = threading.Event()
    lanes.MODELS.submit(release.wait)
    yield
    release.set()


def test_the_profile_is_the_function_s(client):
    assert client.post("/api/profile", json=PROFILE).json() == profile_text(**PROFILE).model_dump()


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("profile", {}, "text"),
        ("profile", {"text": "Hi.", "level": "Z9"}, "level"),
        ("profile", {"text": "Hi.", "level": "HSK1"}, "level"),
        ("profile", {"text": "Hi \ud800."}, "text"),
        ("profile", {"text": "Hi.", "word_list": "words.csv"}, "word_list"),
        ("questions", {"text": "We went home.", "count": 0}, "count"),
        ("questions", {"text": "We went home.", "answers": ["zebra"]}, "answers"),
        ("questions", {"text": "We went home.", "model": "folder"}, "model"),
        ("sentences", {"keywords": ["<b>"], "level": "A1"}, "keywords"),
        ("sentences", {"keywords": ["cat"], "level": "A1", "server": "address"}, "server"),
        ("worksheet", {"level": "A1"}, "text"),
        ("export?format=docx", {"format": 2}, "format"),
        ("files/text?name=a.pdf", {}, "body"),
    ],
)
def test_errors_name_the_field(client, path, body, field):
    headers = {"Content-Type": "application/json"}
    response = client.post(f"/api/{path}", content=json.dumps(body), headers=headers)
    assert (response.status_code, response.json()["field"]) == (422, field)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200),
        ({"Host": "[::1]:8765"}, 200),
        ({"Host": "site.example"}, 403),
        ({"Host": "127.0.0.1.site.example:8765"}, 403),
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers, status):
    assert client.post("/api/profile", json=PROFILE, headers=headers).status_code == status


def test_another_address_needs_the_token_for_every_call():
    client = client_for(Access(TOKEN, "0.0.0.0", guards_all=True), "192.0.2.1:8765")
    for path in ("/api/classes", "/api/models", f"/api/models?token={TOKEN}"):
        assert client.get(path).status_code == 401
        assert client.get(path, headers=BEARER).status_code == 200
    assert client.get("/", headers={**BEARER, "Host": "site.example"}).status_code == 403


def test_on_loopback_saved_work_needs_the_token_and_nothing_else_does(client):
    stranger = client_for(Access(TOKEN), headers={"Authorization": "Bearer mistyped"})
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method, route in methods.items():
            is_refused = stranger.request(method, path.replace("{key}", "a")).status_code == 401
            assert is_refused == (route["tags"][0] in ("saved worksheets", "classes")), path
    assert stranger.post("/api/profile", json=PROFILE).status_code == 200


def test_a_job_that_was_started_with_the_token_needs_it(client, busy):
    program, asked = client_for(Access(TOKEN)), {"keywords": ["cat"], "level": "A1"}
    teacher_s, own = (
        f"/api/jobs/{one.post('/api/jobs/sentences', json=asked).json()['id']}"
        for one in (client, program)
    )
    assert [program.get(teacher_s).status_code, program.delete(teacher_s).status_code] == [401] * 2
    assert [program.get(own).json()["state"], program.delete(own).json()["state"]] == [
        "waiting",
        "cancelled",
    ]
    assert client.delete(teacher_s).json()["state"] == "cancelled"


def test_the_token_outlasts_a_restart_and_never_crosses_the_network(monkeypatch, own_data_folder):
    monkeypatch.delenv("LEVELWISE_TOKEN", raising=False)
    own, path = access_for("127.0.0.1"), own_data_folder / "server/token"
    assert (access_for("127.0.0.1"), path.read_text(), own.guards_all) == (own, own.token, False)
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
    shared = access_for("0.0.0.0")
    assert (shared.token != own.token, shared.guards_all) == (True, True)
    path.write_text("")
    assert len(access_for("127.0.0.1").token) == 32
    monkeypatch.setenv("LEVELWISE_TOKEN", TOKEN)
    assert access_for("127.0.0.1") == Access(TOKEN, guards_all=True)


def test_the_browser_s_arguments_do_not_hold_the_token(monkeypatch):
    opened, link = queue.Queue(), f"http://127.0.0.1:8765/?token={TOKEN}"
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", opened.put)
    with browser.opening(link):
        given = opened.get(timeout=60)
        page = Path(url2pathname(urlsplit(given).path))
        assert (TOKEN in given, link in page.read_text()) == (False, True)
        assert os.name == "nt" or page.parent.stat().st_mode & 0o077 == 0
    assert not page.exists()


def test_every_job_gets_the_writer_that_the_server_started_with(monkeypatch, saved_sheet):
    def refuse(*_, choice, **__):
        raise InputError(str(choice.trained))

    client = TestClient(create_app(Access(TOKEN), WriterChoice(Path("own"))), "http://localhost")
    item = {"worksheet": saved_sheet, "part": "questions", "index": 0, "level": "A2"}
    for route, function, body in (
        ("questions", "build_questions", PROFILE),
        ("sentences", "build_sentences", {"keywords": ["cat"], "level": "A1"}),
        ("worksheet", "build_worksheet", PROFILE),
        ("check", "check_item", item),
        ("replace", "replace_item", item),
    ):
        monkeypatch.setattr(making, function, refuse)
        assert client.post(f"/api/{route}", json=body).json()["error"] == "own"


def test_a_missing_model_is_refused_at_the_start(command):
    done = command("serve", "--no-browser", "--port", "0", "--model", "no-such-folder")
    assert (done.returncode, "no-such-folder" in done.stderr) == (2, True)


def test_an_oversized_body_is_refused_before_it_is_sent(serving):
    with serving() as (_, address):
        place = urlsplit(address)
        assert place.hostname == "127.0.0.1"
        for size, status in (
            ("Content-Length: 16000001", 413),
            ("Transfer-Encoding: chunked", 411),
        ):
            with socket.create_connection((place.hostname, place.port), timeout=30) as line:
                line.sendall(
                    f"POST /api/profile HTTP/1.1\r\nHost: localhost\r\n{size}\r\n\r\n".encode()
                )
                assert line.recv(12) == f"HTTP/1.1 {status}".encode()


def test_a_full_queue_says_when_to_retry_and_holds_up_no_profile(client, busy):
    def start():
        return client.post("/api/jobs/sentences", json={"keywords": ["cat"], "level": "A1"})

    *waiting, refused = (start() for _ in range(16))
    assert {job.json()["state"] for job in waiting} == {"waiting"}
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
    assert client.post("/api/profile", json=PROFILE).status_code == 200
    assert client.delete(f"/api/jobs/{waiting[0].json()['id']}").json()["state"] == "cancelled"
    assert start().status_code == 202
    client.__exit__(None, None, None)


@pytest.mark.models
def test_a_job_shows_what_has_passed_and_can_be_cancelled(client, article):
    job = client.post("/api/jobs/questions", json={"text": article, "count": 200}).json()
    while not (job["result"] or {}).get("questions"):
        assert job["state"] in ("waiting", "running")
        time.sleep(0.1)
        job = client.get(f"/api/jobs/{job['id']}").json()
    job = client.delete(f"/api/jobs/{job['id']}").json()
    assert (job["state"], job["total"], bool(job["result"]["questions"])) == (
        "cancelled",
        200,
        True,
    )
    asked = {"text": article, "answers": ["2008"], "difficulty": "easy"}
    assert client.post("/api/questions", json=asked).json()["questions"][0]["answer"] == "2008"


def test_files_travel_as_bodies(client, saved_sheet):
    listed = "Unit 4\n\nWord;Level\nharbour;b1\n".encode("utf-16")
    assert client.post("/api/files/words?name=a.csv", content=listed).json() == {
        "words": ["harbour"]
    }
    assert client.post("/api/files/text?name=README.md", content=b"*Hi*").json() == {"text": "Hi"}
    saved_sheet["title"] = '中文"\r\nX-Header: 1'
    response = client.post("/api/export?format=kahoot", json=saved_sheet)
    assert response.headers["Content-Disposition"].endswith("''%E4%B8%AD%E6%96%87-X-Header-1.xlsx")
    assert "Kahoot has no place for the text." in json.loads(
        response.headers["Levelwise-Omissions"]
    )


def test_a_save_overwrites_nothing_unseen(client, saved_sheet, own_data_folder):
    def put(title, revision=None):
        headers = {"If-Match": f'"{revision}"'} if revision else {}
        return client.put(
            "/api/worksheets/a", json={**saved_sheet, "title": title}, headers=headers
        )

    first = put("First").json()["revision"]
    assert [put(*save).status_code for save in (("Second", first),) * 2] == [200, 200]
    assert [put("Stale", first).status_code, put("Unseen").status_code] == [412, 412]
    assert client.get("/api/worksheets/a").json()["worksheet"] == {**saved_sheet, "title": "Second"}
    (own_data_folder / "worksheets/worksheets-b.json").write_text("{")
    titles = {own["title"] for own in client.get("/api/worksheets").json()}
    assert titles == {"Second", "Damaged file worksheets-b.json"}
    assert client.delete("/api/worksheets/a").status_code == 204
    assert client.get("/api/worksheets/a").status_code == 404
    assert len(list(own_data_folder.glob("worksheets/deleted/*"))) == 1


def test_the_command_line_and_the_page_share_classes(client, command, write, saved_sheet):
    own = {"name": "Year 7", "level": "a1", "taught": ["voyage"]}
    assert client.put("/api/classes/a", json=own).json()["level"] == "A1"
    assert client.put("/api/classes/b", json=own).json()["field"] == "name"
    command("classes", "teach", "year 7", write("sheet.json", json.dumps(saved_sheet)))
    text = write("text.txt", "The voyage to the harbour was dangerous.")
    assert json.loads(command("profile", text, "--class", "YEAR 7", "--json").stdout)["above"] == [
        "dangerous"
    ]
    command("classes", "save", "Year 7", "--level", "A2")
    assert command("classes", "list").stdout == "Year 7: A2, words taught: 5\n"
    assert command("classes", "remove", "Year 7").returncode == 0
    assert "There is no class 'Year 7'" in command("profile", text, "--class", "Year 7").stderr


def test_every_acknowledged_save_survives_twenty_kills(serving, saved_sheet, monkeypatch):
    monkeypatch.setenv("LEVELWISE_TOKEN", TOKEN)
    rng, number, acknowledged = random.Random(0), 0, 0
    # Large, so that a kill often falls inside a write.
    sheet = {**saved_sheet, "text": "The ship sailed. " * 50_000}
    for kills in range(21):
        with (
            serving() as (process, address),
            httpx.Client(base_url=address.partition("?")[0], headers=BEARER, timeout=60) as client,
        ):
            if kills:
                opened = client.get("/api/worksheets/a").json()
                assert opened["worksheet"] in [
                    {**sheet, "title": str(n)} for n in (acknowledged, number)
                ]
            headers = {"If-Match": opened["revision"]} if kills else {}
            killing = threading.Timer(rng.uniform(0, 0.1), process.kill)
            with suppress(httpx.TransportError):
                while kills < 20:
                    number += 1
                    body = {**sheet, "title": str(number)}
                    saved = client.put("/api/worksheets/a", json=body, headers=headers)
                    acknowledged, headers = number, {"If-Match": saved.json()["revision"]}
                    if not killing.ident:
                        killing.start()


@pytest.mark.models
def test_schemathesis_finds_no_server_error(serving, tmp_path):
    options = "--checks not_a_server_error --max-examples 15 --seed 1 --request-timeout 600"
    with serving() as (process, address):
        bearer = f"Authorization: Bearer {process.link.partition('token=')[2]}"
        line = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}openapi.json"]
        done = subprocess.run(
            [*line, *options.split(), "-H", bearer, "--phases", "examples,coverage,fuzzing"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert (done.returncode, "generated" in done.stdout) == (0, True), done.stdout[-5000:]
