"""The HTTP API: its guard, its queue, and what it saves."""

import json
import random
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.testclient import TestClient

from levelwise import profile_text
from levelwise.web import lanes
from levelwise.web.app import create_app
from levelwise.web.guard import Access

TOKEN = "a-token-for-this-test"
PROFILE = {"text": "The ship sailed.", "level": "A1"}


def client_for(access, host="127.0.0.1:8765"):
    return TestClient(create_app(access), base_url=f"http://{host}")


@pytest.fixture
def client():
    with client_for(Access()) as own:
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


def test_another_address_needs_the_token(monkeypatch):
    from levelwise.web.server import token_for

    monkeypatch.delenv("LEVELWISE_TOKEN", raising=False)
    assert (token_for("127.0.0.1"), len(token_for("0.0.0.0"))) == (None, 32)
    client = client_for(Access("0.0.0.0", TOKEN), "192.0.2.1:8765")
    for path in ("/", "/?token=wrong", "/api/classes", "/docs"):
        assert client.get(path).status_code == 401
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    assert client.get("/api/classes", headers=bearer).status_code == 200
    assert client.get("/", headers={**bearer, "Host": "site.example"}).status_code == 403
    assert TOKEN not in str(client.get(f"/?token={TOKEN}").url)
    assert client.get("/api/classes").status_code == 200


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


def test_every_acknowledged_save_survives_twenty_kills(serving, saved_sheet):
    rng, number, acknowledged = random.Random(0), 0, 0
    # Large, so that a kill often falls inside a write.
    sheet = {**saved_sheet, "text": "The ship sailed. " * 50_000}
    for kills in range(21):
        with serving() as (process, address), httpx.Client(base_url=address, timeout=60) as client:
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
    with serving() as (_, address):
        line = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}openapi.json"]
        done = subprocess.run(
            [*line, *options.split(), "--phases", "examples,coverage,fuzzing"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert (done.returncode, "generated" in done.stdout) == (0, True), done.stdout[-5000:]
