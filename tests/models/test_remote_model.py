"""A user's own server as the language model."""

import json
import shutil
import time
from math import exp

import pytest
from machine import require
from scripted import Scripted, completion, scripted_server, serving_replies

from benchmarks.llama import llama_server
from levelwise import InputError, ModelError, make_worksheet, write_sentences
from levelwise.models.catalogue import SMALL_SENTENCE_WRITER
from levelwise.models.language_model.prompts import reply_lines
from levelwise.models.language_model.remote import RemoteModel, Server

# Sure enough that no better one is looked for.
GOOD = "It began to rain, so I opened my umbrella."
HARD = "The umbrella withstood a ferocious gale."
KEY = "sk-a-key-for-this-test"
HELLO = [{"role": "user", "content": "Hello."}]


@pytest.fixture
def mock(monkeypatch):
    """A server that gives its `replies` in turn, and the last one from then on."""

    def answer(body):
        reply = server.replies[min(len(server.asked), len(server.replies)) - 1]
        return reply(body) if callable(reply) else reply

    monkeypatch.setenv("LEVELWISE_API_KEY", KEY)
    with serving_replies(answer) as server:
        yield server


def remote(mock, *replies):
    mock.replies = replies
    return RemoteModel(Server.at(mock.url, "own"))


def write(mock, *replies):
    return remote(mock, *replies).write(HELLO, most_tokens=9, grammar='root ::= "Hi"')


@pytest.mark.parametrize(
    "fault", [(429, "{}"), (503, "{}"), lambda body: time.sleep(1) or completion("Late")]
)
def test_a_passing_fault_costs_one_more_request(mock, fault, monkeypatch):
    monkeypatch.setenv("LEVELWISE_SERVER_TIMEOUT", "0.9" if callable(fault) else "60")
    assert (write(mock, fault, completion("Hi")), len(mock.asked)) == ("Hi", 2)


@pytest.mark.parametrize(
    ("reply", "lines"),
    [
        ((200, "<html>"), []),
        ((200, '{"choices": []}'), []),
        (completion(None), []),
        (completion("One.\nTw", "length"), ["One."]),
        (completion("<think>Let me see.</think>One."), ["One."]),
        (completion("The user wants a word.\nSo be it.\n</think>\nOne."), ["One."]),
        (completion("<think>Let me see.\nHm", "length"), []),
        (
            completion('Here they are:\n**1.** One.\n**2. Two.**\n- "Three."'),
            ["One.", "Two.", "Three."],
        ),
    ],
)
def test_only_what_is_proposed_is_read(mock, reply, lines):
    assert reply_lines(write(mock, reply)) == lines


def test_the_limit_is_sent_as_ollama_reads_it(mock, monkeypatch):
    monkeypatch.setenv("LEVELWISE_SERVER_TOKENS", "80")
    write(mock, completion("Hi"))
    assert (mock.asked[0]["max_tokens"], mock.asked[0]["grammar"]) == (80, 'root ::= "Hi"')


@pytest.mark.parametrize("refused", ["grammar", "max_tokens"])
def test_a_field_that_the_server_refuses_is_left_out_from_then_on(mock, refused):
    model = remote(mock, lambda body: (400, "{}") if refused in body else completion("Hi"))
    assert model.write(HELLO, most_tokens=9, grammar='root ::= "Hi"') == "Hi"
    mock.asked.clear()
    assert model.write(HELLO * 2, most_tokens=9, grammar='root ::= "Hi"') == "Hi"
    assert [
        1024 in (own.get("max_tokens"), own.get("max_completion_tokens")) for own in mock.asked
    ] == [True]


def test_choices_are_scored_by_their_chances_or_else_by_the_reply(mock):
    top = [{"token": t, "logprob": p} for t, p in (("Yes", -1.0), (" yes", -2.0), ("No", -3.0))]
    with_chances = completion("Yes", logprobs={"content": [{"top_logprobs": top}]})
    chances = map(exp, remote(mock, with_chances).score(HELLO, ["Yes", "No"]))
    assert list(chances) == pytest.approx([exp(-1) + exp(-2), exp(-3)], abs=1e-6)
    chances = map(exp, remote(mock, completion("**No**, it is not.")).score(HELLO, ["Yes", "No"]))
    assert list(chances) == pytest.approx([0, 1], abs=1e-6)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_no_proxy_and_no_header_of_the_environment_reaches_it(mock, monkeypatch, host):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "private")
    mock.url = mock.url.replace("127.0.0.1", host)
    with serving_replies(lambda body: completion("From the proxy")) as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert (write(mock, completion("Hi")), proxy.asked) == ("Hi", [])
    assert "private" not in json.dumps(mock.asked)
    assert mock.asked[0]["headers"]["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(("status", "remedy"), [(401, "LEVELWISE_API_KEY"), (429, "later")])
def test_a_lasting_fault_is_explained_without_the_key(mock, status, remedy):
    with pytest.raises(ModelError, match=remedy) as raised:
        write(mock, (status, json.dumps({"error": {"message": f"Wrong key {KEY}"}})))
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("url", ["localhost:8080", "http://me:secret@127.0.0.1", "http://[", ""])
def test_bad_addresses(url):
    with pytest.raises(InputError, match="address cannot be used") as raised:
        write_sentences("umbrella", level="A2", server=url)
    assert "secret" not in str(raised.value)


def umbrella(mock, *proposed):
    mock.replies = [*map(completion, proposed), completion("Yes")]
    return write_sentences("umbrella", level="A2", count=1, server=mock.url, model="own")


@pytest.mark.models
def test_its_sentences_are_checked_and_it_is_told_why(mock, capsys):
    result = umbrella(mock, f"Here they are:\n1. {HARD}", f'2. "Look! {GOOD}"')
    assert [sentence.text for sentence in result.sentences] == [GOOD]
    told = mock.asked[1]["messages"][-1]["content"]
    assert f'"{HARD}" was rejected: a word is outside the level' in told
    printed = capsys.readouterr().err
    assert "leave this computer" in printed
    assert KEY not in printed + result.model_dump_json()


@pytest.mark.models
def test_one_that_repeats_itself_is_asked_afresh(mock):
    umbrella(mock, HARD, HARD, GOOD)
    first, told, afresh = (own["messages"] for own in mock.asked[:3])
    assert (told[:-2], afresh) == (first, first)


@pytest.mark.models
def test_a_worksheet_is_made_through_it_alone(article, model):
    own = Scripted()
    own.on("example sentences", "The train went through a long tunnel.")
    fields = {"words": ["tunnel"], "questions": 2, "exercises": {"true_false": 1}}
    with scripted_server(own) as server:
        sheet = make_worksheet(article, level="A2", server=server.url, model="own", **fields)
    [entry] = sheet.vocabulary
    assert (entry.meaning, len(entry.examples)) == (
        "a long passage under the ground or through a hill",
        1,
    )
    assert (len(sheet.questions), sheet.shortfall, model.asked) == (2, None, [])
    assert any(name.startswith("own at 127.0.0.1:") for name in sheet.signature.models)
    assert not any("SmolLM3" in name for name in sheet.signature.models)


@pytest.mark.models
def test_llama_server_follows_a_grammar_and_gives_chances(monkeypatch):
    require(shutil.which("llama-server"), "llama-server")
    monkeypatch.setenv("LEVELWISE_SERVER_TOKENS", "8")
    with llama_server(SMALL_SENTENCE_WRITER, "--api-key", KEY) as url:
        with pytest.raises(ModelError, match="answered 401"):
            RemoteModel(Server.at(url, "any")).write(HELLO, most_tokens=8)
        monkeypatch.setenv("LEVELWISE_API_KEY", KEY)
        model = RemoteModel(Server.at(url, None))
        assert model.write(HELLO, most_tokens=8, grammar='root ::= "Good night"') == "Good night"
        hello, zebra = model.score(HELLO, ["Hello", "Zebra"])
    assert zebra < hello < 0
    assert model.signature.startswith("small-sentence-writer at 127.0.0.1:")
