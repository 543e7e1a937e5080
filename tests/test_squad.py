"""SQuAD-format files, and how their questions are divided and labelled."""

import gzip
import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, LevelwiseError
from levelwise.lab.gao.data import corpus as data
from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.data.splits import article_of, k_folds, split_for_generators
from levelwise.lab.gao.data.squad import Item, read_squad
from levelwise.lab.gao.data.words import join_words, split_words
from levelwise.lab.gao.generators.prompts import prompt_at
from levelwise.lab.gao.labels import Label, by_key, label_of, question_key
from levelwise.lab.gao.readers.answer_scores import exact_match, f1
from levelwise.lab.gao.readers.readings import Reading

CONTEXT = "Dr. Ode kept bees. She sold the honey in St. Ives, by the sea."
ANSWER = {"text": "St. Ives", "answer_start": 41}
QA = {"id": "q1", "question": "Where was it sold?", "answers": [ANSWER]}
PARAGRAPH = {"context": CONTEXT, "qas": [QA]}
LINE = json.dumps({"title": "Bees", **PARAGRAPH})
OFFICIAL = {"version": "1.1", "data": [{"title": "Bees", "paragraphs": [PARAGRAPH]}]}
ITEM = Item("q1", "Bees", CONTEXT, "Where was it sold?", ("St. Ives",), 41, 49)


def line_with(**changes):
    return json.dumps({"title": "Bees", "context": CONTEXT, "qas": [{**QA, **changes}]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(OFFICIAL)),
        ("a.json", json.dumps(OFFICIAL, indent=2).encode("utf-8-sig")),
        ("a.jsonl", f"\r\n{LINE}\r\n\r\n".encode("utf-16")),
        ("A.JSONL.GZ", gzip.compress(LINE.encode())),
        ("a.jsonl", f"{LINE}\n{line_with(answers=[])}"),
    ],
    ids=["official", "indented", "utf-16", "gzip", "unanswerable"],
)
def test_every_form_gives_the_same_items(write, name, content):
    assert read_squad(write(name, content)) == [ITEM]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (LINE[:-20], "not JSON"),
        (line_with(question=" "), r"qas\[0\].question: is empty"),
        (line_with(answers=[{**ANSWER, "answer_start": 3}]), "not at offset 3"),
        (line_with(answers=[{"text": "bees"}]), "answer_start"),
        (line_with(question="why " * 1001), "the limit is 1,000"),
        ("[1]", "should be a JSON object"),
    ],
    ids=["cut", "empty", "offset", "missing", "long", "list"],
)
def test_a_malformed_file_is_refused_with_its_name_and_line(write, second, cause):
    with pytest.raises(InputError, match=rf"train.jsonl, line 2\b.*{cause}"):
        read_squad(write("train.jsonl", f"{LINE}\n{second}\n{LINE}\n"))


def test_a_fault_in_indented_json_has_its_own_line(write):
    lines = json.dumps(OFFICIAL, indent=1).replace("41", '"far"').split("\n")
    number = next(n for n, line in enumerate(lines, 1) if "far" in line)
    with pytest.raises(InputError, match=f"line {number}, data"):
        read_squad(write("a.json", "\n".join(lines)))


def test_a_gzip_file_that_is_cut_short(write):
    with pytest.raises(InputError, match="cut short"):
        read_squad(write("a.jsonl.gz", gzip.compress(LINE.encode())[:-12]))


def test_bad_data_stops_a_run_before_it_trains(command, write, tmp_path):
    write("train.jsonl", LINE)
    write("dev.jsonl", f"{LINE}\n{{")
    out = tmp_path / "out"
    done = command("lab", "run", "questions", "--recipe", "cpu", "--data", tmp_path, "--out", out)
    assert (done.returncode, out.exists()) == (2, False)
    assert "dev.jsonl, line 2" in done.stderr


@pytest.fixture
def site(tmp_path, monkeypatch):
    served, content = tmp_path / "site", json.dumps(OFFICIAL).encode()
    served.mkdir()
    for name in data.OFFICIAL:
        (served / name).write_bytes(content)
        monkeypatch.setitem(data.OFFICIAL, name, hashlib.sha256(content).hexdigest())
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(data, "SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield served
        server.shutdown()


def test_without_a_folder_the_data_is_downloaded_once(site):
    assert data.read_corpus(None).train == [ITEM]
    (site / "dev-v1.1.json").unlink()
    assert data.read_corpus(None).dev == [ITEM]


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("{}")])
def test_a_failed_download_says_where_to_put_the_files(site, spoil):
    spoil(site / "dev-v1.1.json")
    with pytest.raises(
        LevelwiseError, match=r"Put train-v1.1.json and dev-v1.1.json .*cache.squad"
    ):
        data.read_corpus(None)


def test_an_answers_sentence_is_found():
    prompt = prompt_at(CONTEXT, 41, 49, "easy")
    assert join_words(prompt.words) == "She sold the honey in St. Ives, by the sea."
    assert [prompt.words[place] for place in prompt.answer] == ["St", ".", "Ives"]
    assert join_words(prompt_at(CONTEXT, 13, 22, "easy").words) == CONTEXT


@pytest.mark.parametrize(
    "text", ["Why didn't Ode's \"Bees\" (1901) cost $1,000.50?", "Is the U.S. well-known, or 5%?"]
)
def test_words_join_up_again(text):
    assert join_words(split_words(text)) == text


@given(
    st.lists(st.integers(0, 40), min_size=9, unique=True), st.sampled_from([3, 9]), st.booleans()
)
def test_no_reader_labels_an_article_that_it_trained_or_validated_on(titles, folds, whole_fold):
    spellings = ("Article {}", "article_{}")
    items = [ITEM._replace(title=form.format(n)) for n in titles for form in spellings]
    splits = k_folds(items, folds, None if whole_fold else 2)
    assert sorted(item for split in splits for item in split.test) == sorted(items)
    for split in (*splits, split_for_generators(items)):
        parts = [set(map(article_of, part)) for part in split]
        assert all(parts)
        assert sum(map(len, parts)) == len(titles)


def test_the_generators_split_is_seven_to_one_to_one():
    parts = split_for_generators(made_up_corpus().train)
    assert [len(set(map(article_of, part))) for part in parts] == [14, 2, 2]


def test_too_few_articles_are_refused():
    with pytest.raises(InputError, match="1 articles"):
        k_folds([ITEM], 3, 1)


@pytest.mark.parametrize(
    ("given", "match", "score"),
    [("The  st ives!", True, 1), ("in St. Ives", False, 0.8), ("the sea", False, 0)],
)
def test_squads_scores(given, match, score):
    assert (exact_match(given, ["x", "St. Ives"]), f1(given, ["x", "St. Ives"])) == (match, score)


def test_a_label_needs_both_readers_to_agree():
    right, wrong = Reading(41, 49, 0.8), Reading(38, 49, 0.2)
    assert label_of(ITEM, [right, right]) == Label("easy", 0.8)
    assert label_of(ITEM, [wrong, wrong]) == Label("hard", 0.2)
    assert label_of(ITEM, [right, wrong]) is None


def test_a_questions_key_is_the_same_in_every_copy():
    other = ITEM._replace(id="x", title="BEES_", question=" Where was it  sold ?")
    assert question_key(other) == question_key(ITEM)
    assert question_key(ITEM) == hashlib.sha256(b"bees\nwhere was it sold").hexdigest()[:12]
    assert by_key([(ITEM, Label("easy", 1)), (other, Label("hard", 0))]) == {}
