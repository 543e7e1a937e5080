"""A server that is killed loses no save that it has acknowledged."""

import multiprocessing
import random
import threading
from contextlib import contextmanager, suppress

import httpx
from machine import quick_process

from levelwise.models.choice import BUILT_IN
from levelwise.web.server import serve

from .conftest import BEARER, TOKEN


def run_server(pipe):
    serve("127.0.0.1", 0, BUILT_IN, lambda address, link: pipe.send(address), opens_browser=False)


@contextmanager
def serving():
    ours, theirs = multiprocessing.Pipe()
    process = quick_process(run_server, theirs)
    theirs.close()
    try:
        yield process, ours.recv()
    finally:
        process.kill()
        process.join()


def test_every_acknowledged_save_survives_twenty_kills(saved_sheet, monkeypatch):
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
