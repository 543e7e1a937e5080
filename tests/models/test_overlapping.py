"""Requests that wait for a server together."""

import threading
from functools import partial

import pytest
from scripted import completion, serving_replies

from levelwise.models.language_model.overlapping import overlapping, waiting
from levelwise.models.language_model.remote import RemoteModel, Server


def test_a_server_has_four_requests_at_once_and_one_task_runs_at_a_time():
    together, running, most = threading.Barrier(4, timeout=30), set(), []

    def echo(body):
        together.wait()
        return completion(body["messages"][0]["content"])

    def task(model, word):
        reply = model.write([{"role": "user", "content": word}], most_tokens=9)
        running.add(word)
        threading.Event().wait(0.01)
        most.append(len(running))
        running.remove(word)
        return reply

    with serving_replies(echo) as server:
        model = RemoteModel(Server.at(server.url, "own"))
        assert "".join(overlapping(partial(task, model, own) for own in "abcdefgh")) == "abcdefgh"
    assert most == [1] * 8


def test_a_failure_stops_the_other_tasks():
    began, ended = threading.Event(), threading.Event()

    def failing():
        with waiting():
            began.wait(30)
        return 1 / 0

    def endless():
        try:
            while True:
                with waiting():
                    began.set()
        finally:
            ended.set()

    with pytest.raises(ZeroDivisionError):
        list(overlapping([failing, endless]))
    assert ended.is_set()
