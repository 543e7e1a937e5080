"""A batch on a real local Ray cluster."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from socketserver import StreamRequestHandler, ThreadingTCPServer

import psutil
import pytest
from scripted import scripted_server

from levelwise import InputError
from levelwise.batch.cluster import crew_for

GB = 10**9


@pytest.fixture(autouse=True)
def workers_that_do_not_yield(monkeypatch):
    """Ray's workers give way to every other process, and beside other tests they would starve."""
    monkeypatch.setenv("RAY_worker_niceness", "0")


@pytest.fixture
def proxy():
    """Stands in for the network: it notes what is asked of it, and passes nothing on."""

    class Handler(StreamRequestHandler):
        def handle(self):
            server.asked.append(self.rfile.readline())

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_address[1]}"
        server.asked, server.variables = [], {"http_proxy": url, "https_proxy": url, "no_proxy": ""}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def busy_workers(process):
    titles = {child: "".join(child.cmdline()) for child in process.children(recursive=True)}
    return [child for child, title in titles.items() if "_Worker" in title and "submit" in title]


@pytest.mark.models
def test_a_worker_is_killed_and_every_request_has_one_result(command, write, tmp_path, proxy):
    years = [str(year) for year in range(1900, 1950)]
    lines = [
        json.dumps({"id": y, "text": f"The harbour opened in {y}.", "answers": [y]}) for y in years
    ]
    source, out = write("in.jsonl", "\n\n".join([*lines, "{"])), tmp_path / "out.jsonl"
    assert command("models", "download", "reader").returncode == 0
    arguments = ["batch", "questions", source, "-o", out, "--cluster", "local", "--workers", "2"]
    line = [sys.executable, "-m", "levelwise", *arguments, "--model", "own", "--server"]
    with (
        scripted_server() as server,
        psutil.Popen([*line, server.url], env={**os.environ, **proxy.variables}) as process,
    ):
        victims = []
        while process.poll() is None and not victims:
            time.sleep(0.1)
            if out.exists() and out.stat().st_size:
                victims = busy_workers(process)[:1]
        victims[0].kill()
    *found, last = map(json.loads, out.read_bytes().splitlines())
    assert [own["id"] for own in found] == years
    assert [own["questions"][0]["answer"] for own in found] == years
    assert (last["id"], "not JSON" in last["error"], process.returncode) == (101, True, 3)
    assert proxy.asked == []


# Line 18 kills whichever worker reads it. The other lines are refused, which takes no model.
FATAL_BATCH = """
import os, sys
from pathlib import Path
from levelwise.batch import source
from levelwise.cli.main import main

deaths = Path(sys.argv.pop(1))

class Fatal(bytes):
    def decode(self, encoding):
        with deaths.open("a") as file:
            file.write("x")
        os._exit(1)

class Pending(source.Pending):
    def lines(self, *start):
        for line in super().lines(*start):
            yield line._replace(content=Fatal(line.content)) if line.number == 18 else line

source.Source.without = lambda self, answered: Pending(self._path, answered, set())
main()
"""


def test_requests_that_kill_every_worker_stop_the_batch(run, write, tmp_path, proxy):
    source, out = write("in.jsonl", "{}\n" * 20), tmp_path / "out.jsonl"
    arguments, deaths = ["batch", "sentences", source, "-o", out], tmp_path / "deaths"
    assert run(*arguments).returncode == 3
    whole = out.read_bytes()
    out.write_bytes(whole.splitlines(keepends=True)[1])
    line = [sys.executable, "-c", FATAL_BATCH, deaths, *arguments, "--cluster", "local"]
    env = {**os.environ, **proxy.variables}
    done = subprocess.run(
        [*line, "--workers", "1"], capture_output=True, text=True, env=env, timeout=400
    )
    assert "A worker died 4 times over the same requests, at or after line 18" in done.stderr
    assert (done.returncode, deaths.read_text(), out.read_bytes().count(b"\n")) == (1, "xxxx", 17)
    assert (run(*arguments).returncode, out.read_bytes()) == (3, whole)


@pytest.mark.parametrize(
    ("nodes", "wanted", "crew"),
    [
        ([{"CPU": 8, "memory": 9 * GB}, {"CPU": 2, "memory": 64 * GB}], None, (4, 0)),
        ([{"CPU": 8, "memory": GB}], None, (1, 0)),
        ([{"CPU": 16, "GPU": 2, "memory": 64 * GB}, {"CPU": 4}], None, (17, 0)),
        ([{"CPU": 8, "memory": 64 * GB}], 3, (3, 0)),
    ],
)
def test_as_many_workers_as_fit(nodes, wanted, crew):
    assert crew_for(nodes, wanted) == crew


def test_gpus_are_claimed_when_they_are_asked_for(monkeypatch):
    monkeypatch.setenv("LEVELWISE_DEVICE", "cuda")
    assert crew_for([{"CPU": 16, "GPU": 2, "memory": 64 * GB}, {"CPU": 4}], None) == (2, 1)


def test_more_workers_than_fit_are_refused():
    with pytest.raises(InputError, match="room for 2 workers"):
        crew_for([{"CPU": 2, "memory": 64 * GB}], 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--workers", "2"], "needs a cluster"), (["--cluster", "here"], "is no cluster")],
)
def test_bad_options(run, write, tmp_path, arguments, message):
    done = run("batch", "questions", write("in.jsonl", "{}"), "-o", tmp_path / "o", *arguments)
    assert (done.returncode, message in done.stderr) == (2, True)


def test_a_cluster_that_is_not_there_is_named(command, write, tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        arguments = [write("in.jsonl", "{}"), "-o", tmp_path / "o", "--cluster", address]
        done = command("batch", "questions", *arguments)
    assert (done.returncode, f"Cannot join the cluster at {address}" in done.stderr) == (1, True)
