"""Batches, and writers on a user's own server."""

import json
import shutil
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from conftest import require

from benchmarks.llama import llama_server
from levelwise import InputError, ModelError, profile_text, write_questions, write_sentences
from levelwise.runtime.catalogue import SMALL_SENTENCE_WRITER
from levelwise.runtime.pooling import in_step, pooled

# Sure enough that no better one is looked for.
GOOD = "It began to rain, so I opened my umbrella."
KEY = "sk-a-key-for-this-test"


def completion(text, finish_reason="stop"):
    message = {"role": "assistant", "content": text}
    return 200, json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]})


@pytest.fixture
def mock(monkeypatch):
    """A server that gives its `replies` in turn, and the last one from then on."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append({**body, "key": self.headers["Authorization"]})
            status, reply = server.replies[min(len(server.asked), len(server.replies)) - 1]
            if status is None:
                return time.sleep(reply)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", "0.01")
            self.end_headers()
            return self.wfile.write(reply.encode())

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("LEVELWISE_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def umbrella(mock, *replies):
    mock.replies = replies
    return write_sentences("umbrella", level="A2", count=1, server=mock.url, model="own")


@pytest.mark.models
def test_a_server_s_sentences_are_checked_and_it_is_told_why(mock, capsys):
    hard = "The umbrella withstood a ferocious gale."
    result = umbrella(
        mock, completion(f"Here they are:\n1. {hard}"), completion(f'2. "Look! {GOOD}"')
    )
    assert [sentence.text for sentence in result.sentences] == [GOOD]
    told = mock.asked[1]["messages"][-1]["content"]
    assert f'"{hard}" was rejected: a word is outside the level' in told
    assert mock.asked[0]["key"] == f"Bearer {KEY}"
    printed = capsys.readouterr().err
    assert "leave this computer" in printed
    assert KEY not in printed + result.model_dump_json()


@pytest.mark.models
def test_a_server_that_repeats_itself_is_asked_afresh(mock):
    hard = completion("The umbrella withstood a ferocious gale.")
    umbrella(mock, hard, hard, completion(GOOD))
    assert [len(own["messages"]) for own in mock.asked] == [1, 3, 1]


@pytest.mark.models
def test_a_server_s_questions_are_checked_and_it_is_told_why(mock):
    mock.replies = [completion("When was it built?"), completion("When was the harbour built?")]
    text = "The harbour was built in 1950. Ships bring wheat."
    result = write_questions(
        text, answers=["1950"], difficulty="easy", server=mock.url, model="own"
    )
    assert [item.question for item in result.questions] == ["When was the harbour built?"]
    assert "an unclear pronoun" in mock.asked[1]["messages"][-1]["content"]


@pytest.mark.models
@pytest.mark.parametrize(
    "fault",
    [
        (429, "{}"),
        (503, "{}"),
        (None, 1.0),
        (200, "<html>"),
        (200, '{"choices": []}'),
        completion(None),
        completion("I take my umbrella when it rains.", "length"),
    ],
)
def test_a_passing_fault_costs_one_more_request(mock, fault, monkeypatch):
    monkeypatch.setenv("LEVELWISE_SERVER_TIMEOUT", "0.9" if fault[0] is None else "60")
    result = umbrella(mock, fault, completion(GOOD))
    assert ([sentence.text for sentence in result.sentences], len(mock.asked)) == ([GOOD], 2)


@pytest.mark.models
def test_through_llama_server(monkeypatch):
    require(shutil.which("llama-server"), "llama-server")
    monkeypatch.setenv("LEVELWISE_SERVER_TOKENS", "80")
    with llama_server(SMALL_SENTENCE_WRITER, "--api-key", KEY) as url:
        with pytest.raises(ModelError, match="answered 401"):
            write_sentences("rain", level="B2", server=url, model="any")
        monkeypatch.setenv("LEVELWISE_API_KEY", KEY)
        # A client keeps its key, so the right one goes with the model's own name.
        # What so small a model samples differs between processors, and often fails.
        tries = (write_sentences("dog", level="B2", count=1, server=url, seed=n) for n in range(8))
        result = next(own for own in tries if own.sentences)
    [sentence] = result.sentences
    assert "dog" in sentence.text.lower()
    assert profile_text(sentence.text, level="B2").above == []
    assert result.signature.models[0].startswith("small-sentence-writer at 127.0.0.1:")


@pytest.mark.parametrize(("status", "remedy"), [(401, "LEVELWISE_API_KEY"), (429, "later")])
def test_a_lasting_fault_is_explained_without_the_key(mock, status, remedy):
    with pytest.raises(ModelError, match=remedy) as raised:
        umbrella(mock, (status, json.dumps({"error": {"message": f"Wrong key {KEY}"}})))
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("url", ["localhost:8080", "http://me:secret@127.0.0.1", "http://[", ""])
def test_bad_addresses(url):
    with pytest.raises(InputError, match="address cannot be used") as raised:
        write_sentences("umbrella", level="A2", server=url)
    assert "secret" not in str(raised.value)


def test_calls_of_requests_in_step_are_joined():
    calls = []

    def double(numbers):
        calls.append(numbers)
        return [2 * number for number in numbers]

    def task(number):
        [doubled] = pooled("double", double, [number])
        return pooled("double", double, [doubled, 12 // number])

    results = in_step([partial(task, number) for number in (1, 3, 0)])
    assert [next(results), next(results)] == [[4, 24], [12, 8]]
    with pytest.raises(ZeroDivisionError):
        next(results)
    assert calls == [[1, 3, 0], [2, 12, 6, 4]]


def test_requests_in_step_can_be_stopped():
    threads = []

    def endless():
        threads.append(threading.current_thread())
        while True:
            pooled("copy", list, [0])

    with pytest.raises(ZeroDivisionError):
        list(in_step([endless, endless], meanwhile=lambda: 1 / 0))
    for thread in threads:
        thread.join(60)
    assert [thread.is_alive() for thread in threads] == [False, False]


def results(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


@pytest.mark.models
def test_a_killed_batch_resumes_with_one_result_a_request(command, write, tmp_path):
    lines = [
        json.dumps(
            {
                "id": f"r{n}",
                "text": f"The harbour opened in {1900 + n}.",
                "answers": [str(1900 + n)],
                "difficulty": "easy",
            }
        )
        for n in range(20)
    ]
    lines[1:4] = ["{", '{"id": "r2", "txt": "Hi."}', "\n[]"]
    source, out = write("in.jsonl", "\ufeff" + "\r\n".join(lines)), tmp_path / "out.jsonl"
    arguments = ["batch", "questions", source, "-o", out]
    with subprocess.Popen([sys.executable, "-m", "levelwise", *arguments]) as process:
        while process.poll() is None and not (out.exists() and out.stat().st_size):
            time.sleep(0.01)
        process.kill()
    out.write_bytes(out.read_bytes() + b'{"id": "half')
    done = command(*arguments)
    found = results(out)
    assert [own["id"] for own in found] == ["r0", 2, "r2", 5, *(f"r{n}" for n in range(4, 20))]
    assert ["error" in own for own in found] == [False] + [True] * 3 + [False] * 16
    assert [own["questions"][0]["answer"] for own in found[4:]] == list(map(str, range(1904, 1920)))
    assert (done.returncode, "17 whole, 0 short, 3 refused" in done.stderr) == (3, True)
    assert (command(*arguments).returncode, results(out)) == (3, found)


def test_a_batch_never_resumes_onto_other_output(command, write):
    source, out = write("in.jsonl", "{}\n"), write("out.jsonl", "notes")
    assert "which batch wrote it" in command("batch", "sentences", source, "-o", out).stderr
    assert out.read_text() == "notes"
    out.unlink()
    assert command("batch", "sentences", source, "-o", out).returncode == 3
    assert "another job" in command("batch", "questions", source, "-o", out).stderr
    write("in.jsonl", "{}\n{}\n")
    assert "another input" in command("batch", "sentences", source, "-o", out).stderr
    assert results(out) == [{"id": 1, "error": "Line 1: keywords is missing. Add it."}]
