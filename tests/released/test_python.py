"""A program that uses every documented name, argument and field."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from inspect import signature

import pytest

import levelwise

from .support import ENDINGS, INPUTS, RESULTS, assert_has_fields_of, read_json


def assert_is_like(result, name):
    assert_has_fields_of(result.model_dump(mode="json"), read_json(RESULTS / f"{name}.json"))
    assert (result.format, result.signature.version) == (1, levelwise.__version__)


@pytest.mark.parametrize(
    ("function", "positional", "named"),
    [
        ("profile_text", "text", "lang level word_list known hsk"),
        (
            "write_questions",
            "text",
            "count difficulty answers level kind word_list known seed progress model server",
        ),
        (
            "write_sentences",
            "keywords",
            "level levels lang count length syntax word_list known seed progress hsk model server",
        ),
        (
            "make_worksheet",
            "text",
            "words level title word_count exercises questions kind variant word_list known hsk "
            "seed progress",
        ),
        ("export", "result out", "format paper key"),
    ],
)
def test_a_function_takes_its_arguments(function, positional, named):
    own, options = signature(getattr(levelwise, function)), dict.fromkeys(named.split())
    by_place = own.bind(*positional.split(), **options)
    by_name = own.bind(**{name: name for name in positional.split()}, **options)
    assert by_place.arguments == by_name.arguments


def test_the_errors():
    assert issubclass(levelwise.InputError, levelwise.LevelwiseError)
    assert issubclass(levelwise.ModelError, levelwise.LevelwiseError)
    with pytest.raises(levelwise.InputError, match="Z9"):
        levelwise.write_sentences(["harvest"], level="Z9")


def test_a_profile(write):
    text = "Yesterday Anna went to 3 tunnels and a vault."
    profile = levelwise.profile_text(write("a.txt", text), lang="en", level="A2", known=["vault"])
    assert isinstance(profile, levelwise.Profile)
    assert isinstance(profile.signature, levelwise.Signature)
    assert (profile.text, profile.level, profile.above) == (text, "B2", ["tunnel"])
    assert list(profile.coverage) == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert (profile.coverage["B2"], profile.signature.seed) == (1, None)
    assert 1 <= profile.score <= 6
    words = {word.text: word for word in profile.words}
    assert all(isinstance(word, levelwise.Word) for word in profile.words)
    assert all(text[word.start : word.end] == word.text for word in profile.words)
    assert [(words[own].kind, words[own].level) for own in ("Anna", "3", "went")] == [
        ("name", None),
        ("number", None),
        ("word", "A1"),
    ]
    assert (words["went"].lemma, words["vault"].estimated, words["vault"].known) == (
        "go",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("hsk", "named"), [(None, "2021"), ("2021", "2021"), ("2025", "2025"), ("2.0", "2.0")]
)
def test_a_chinese_profile(hsk, named):
    profile = levelwise.profile_text("我學習。", level="HSK1", hsk=hsk)
    assert [(word.lemma, word.level) for word in profile.words] == [
        ("我", "HSK1"),
        ("学习", "HSK1"),
    ]
    assert named in profile.signature.word_list


def test_a_profile_has_the_released_fields():
    profile = levelwise.profile_text(INPUTS / "text-zh.txt", known=INPUTS / "taught-zh.txt")
    assert_is_like(profile, "profile")
    assert {word.text for word in profile.words if word.known} == {"图书馆"}


@pytest.mark.parametrize(
    ("word_list", "level"),
    [(INPUTS / "taught-en.csv", "A2"), ({"umbrella": "C1"}, "C1"), (["umbrella"], "A1")],
)
def test_a_word_list_is_a_file_a_mapping_or_words(word_list, level):
    [word] = levelwise.profile_text("umbrellas", word_list=word_list).words
    assert (word.level, word.estimated) == (level, False)


@pytest.mark.parametrize("name", ENDINGS)
def test_export_takes_a_result_and_a_format(name, tmp_path):
    sheet = levelwise.Worksheet.model_validate(read_json(RESULTS / "worksheet-en.json"))
    named, by_ending = tmp_path / "lesson.out", tmp_path / f"lesson{ENDINGS[name]}"
    notes = levelwise.export(sheet, str(named), format=name, paper="Letter", key="page")
    assert notes == levelwise.export(sheet, by_ending, paper="Letter")
    assert named.read_bytes()[:4] == by_ending.read_bytes()[:4] != b""


@pytest.mark.models
def test_questions(article):
    start, reports = article.index("2008"), []
    quiz = levelwise.write_questions(
        article,
        answers=[(start, start + 4)],
        difficulty="easy",
        kind="choice",
        level="B1",
        known=["vault"],
        seed=3,
        progress=lambda made, wanted: reports.append(wanted),
    )
    assert isinstance(quiz, levelwise.Questions)
    assert_is_like(quiz, "questions")
    [item] = quiz.questions
    assert isinstance(item, levelwise.Question)
    assert item.answer == quiz.text[item.answer_start : item.answer_end] == "2008"
    assert "opened in 2008" in quiz.text[item.evidence_start : item.evidence_end]
    assert (item.question[-1], item.difficulty) == ("?", "easy")
    assert 0 <= item.difficulty_score <= 1
    assert (len(item.options), item.options.count("2008")) == (4, 1)
    assert (quiz.shortfall, quiz.signature.seed, set(reports)) == (None, 3, {1})


@pytest.mark.models
def test_too_few_questions_are_a_shortfall():
    quiz = levelwise.write_questions("The harbour opened in 1950.")
    assert isinstance(quiz.shortfall, levelwise.Shortfall)
    assert (quiz.shortfall.wanted, quiz.shortfall.made) == (10, len(quiz.questions))
    assert quiz.shortfall.reason


@pytest.mark.models
def test_sentences():
    reports = []
    result = levelwise.write_sentences(
        ["umbrella:noun"],
        level="A2",
        lang="en",
        count=1,
        length=(5, 10),
        syntax="simple",
        known=["vault"],
        seed=1,
        progress=lambda made, wanted: reports.append(wanted),
    )
    assert isinstance(result, levelwise.Sentences)
    assert_is_like(result, "sentences-en")
    [sentence] = result.sentences
    assert isinstance(sentence, levelwise.Sentence)
    assert "umbrella" in [word.lemma for word in sentence.words]
    assert 5 <= len(sentence.words) <= 10
    assert levelwise.profile_text(sentence.text, level="A2", known=["vault"]).above == []
    assert (sentence.pinyin, sentence.doubtful) == (None, False)
    assert (result.shortfall, set(reports)) == (None, {1})


@pytest.mark.models
def test_a_worksheet_from_a_text(article):
    reports = []
    sheet = levelwise.make_worksheet(
        article,
        level="A2",
        title="Seeds",
        word_count=0,
        exercises={"true_false": 1},
        questions=1,
        kind="short",
        variant="easier",
        known=["vault"],
        progress=lambda done, steps: reports.append((done, steps)),
    )
    assert isinstance(sheet, levelwise.Worksheet)
    assert_is_like(sheet, "example")
    assert (sheet.title, sheet.lang, sheet.level, sheet.text) == ("Seeds", "en", "A2", article)
    assert [(own.kind, len(own.items)) for own in sheet.exercises] == [("true_false", 1)]
    assert sheet.exercises[0].items[0].is_true in (True, False)
    assert [question.difficulty for question in sheet.questions] == ["easy"]
    assert reports[-1][0] == reports[-1][1] > 0


@pytest.mark.models
def test_a_worksheet_from_words():
    words, kinds = ["地铁", "词典"], ["matching", "gap_fill", "ordering"]
    sheet = levelwise.make_worksheet(words=words, level="HSK3", exercises=kinds, hsk="2021")
    assert_is_like(sheet, "worksheet-zh")
    assert (sheet.lang, sheet.text, sheet.questions) == ("zh", None, [])
    assert [(entry.word, entry.pinyin) for entry in sheet.vocabulary] == [
        ("地铁", "dìtiě"),
        ("词典", "cídiǎn"),
    ]
    assert all(entry.word in entry.examples[0].text for entry in sheet.vocabulary)
    # Which exercises pass their checks depends on the processor's rounding.
    assert set() < {exercise.kind for exercise in sheet.exercises} <= set(kinds)


SENTENCE = "I take my umbrella when it rains."


@pytest.fixture
def own_server():
    """It offers one model, answers only the second request for its name, and agrees to all."""
    listed, asked_again = threading.Event(), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if listed.is_set():
                asked_again.set()
                self.reply({"data": [{"id": "own"}]})
            else:
                listed.set()
                server.was_timed_out = asked_again.wait(60)

        def do_POST(self):
            server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            message = {"role": "assistant", "content": f"Yes\n{SENTENCE}"}
            self.reply({"choices": [{"message": message, "finish_reason": "stop"}]})

        def reply(self, body):
            self.send_response(200 if self.headers["Authorization"] == "Bearer own-key" else 401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.models
def test_your_own_server_writes(own_server, monkeypatch):
    monkeypatch.setenv("LEVELWISE_API_KEY", "own-key")
    monkeypatch.setenv("LEVELWISE_SERVER_TIMEOUT", "1")
    monkeypatch.setenv("LEVELWISE_SERVER_TOKENS", "777")
    result = levelwise.write_sentences("umbrella", level="A2", count=1, server=own_server.url)
    assert [sentence.text for sentence in result.sentences] == [SENTENCE]
    assert (own_server.was_timed_out, own_server.bodies[0]["model"]) == (True, "own")
    assert 777 in own_server.bodies[0].values()
    assert "own-key" not in result.model_dump_json()


@pytest.mark.models
def test_a_server_that_refuses_is_a_model_error(own_server, monkeypatch):
    monkeypatch.setenv("LEVELWISE_API_KEY", "another-key")
    with pytest.raises(levelwise.ModelError):
        levelwise.write_questions("The harbour opened in 1950.", server=own_server.url, model="big")
    assert own_server.bodies[0]["model"] == "big"
