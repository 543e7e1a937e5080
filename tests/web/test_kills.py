"""A server that is killed loses no save that it has acknowledged."""

import multiprocessing
import os
import random
import threading
from contextlib import contextmanager, suppress

import httpx
from conftest import quick_processes

from levelwise.models.choice import BUILT_IN
from levelwise.web.server import serve

from .conftest import BEARER, TOKEN


def run_server(data, pipe):
    os.environ.update(LEVELWISE_DATA=data, LEVELWISE_TOKEN=TOKEN)
    serve("127.0.0.1", 0, BUILT_IN, lambda address, link: pipe.send(address), opens_browser=False)


@contextmanager
def serving(data):
    context, (ours, theirs) = quick_processes(), multiprocessing.Pipe()
    process = context.Process(target=run_server, args=(str(data), theirs))
    process.start()
    theirs.close()
    try:
        yield process, ours.recv()
    finally:
        process.kill()
        process.join()


def test_every_acknowledged_save_survives_twenty_kills(saved_sheet, own_data_folder):
    rng, number, acknowledged = random.Random(0), 0, 0
    # Large, so that a kill often falls inside a write.
    sheet = {**saved_sheet, "text": "The ship sailed. " * 50_000}
    for kills in range(21):
        with (
            serving(own_data_folder) as (process, address),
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
