"""Every documented command and option."""

import json
import shlex
import zipfile

import pytest

from .support import INPUTS, RESULTS, assert_has_fields_of, read_json, read_lines

CLASS = "--level A2 --word-list list.csv --known known.csv --class 'Year 7'"
WRITER = "--model NAME --server URL"
EXPORT = "-o lesson.out --format docx --paper Letter --key file"


@pytest.mark.parametrize(
    "line",
    [
        f"profile text.txt {CLASS} --lang zh --hsk 2025 --json",
        f"questions text.txt {CLASS} {WRITER} -n 4 --difficulty easy --answer 2008 --kind choice "
        "--seed 1 --json",
        f"sentences umbrella {CLASS} {WRITER} --levels A2,B1 -n 2 --length 6-12 --syntax simple "
        "--from keywords.csv --lang en --hsk 2.0 --seed 1 --json",
        f"worksheet text.txt {CLASS} {EXPORT} --words words.csv --word-count 6 --questions 4 "
        "--exercises gap-fill=8,matching --kind choice --also easier --title Seeds --hsk 2021 "
        "--seed 1 --json",
        f"export lesson.json {EXPORT}",
        f"batch questions in.jsonl -o out.jsonl {WRITER} --cluster local --workers 2",
        "serve --port 8765 --host 127.0.0.1 --no-browser",
        "models download reader --from folder",
        "lab run questions --recipe cpu --data data --out run --jobs 2 --stage 'generator-*'",
        "lab run sentences --recipe smoke --data data --out run --jobs 2 --stage 'en-*'",
        "lab train questions questions.csv --out own --control both --labels labels.tsv.gz "
        "--samples 100 --base small-question-base",
        "lab train sentences corpus.txt --out own --word-list list.csv --lang en --samples 100 "
        "--base small-sentence-writer",
        "lab dataset corpus.txt --out data --word-list list.csv --lang en",
        "lab label mine.json --out labels --recipe smoke",
        "lab ask run/generator-dlph-gdc text.txt --answer 2008 --difficulty easy",
    ],
    ids=lambda line: line.partition(" -")[0],
)
def test_a_command_takes_its_options(run, line):
    """`--help` stops a command once its options are read."""
    done = run(*shlex.split(line), "--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert run(*shlex.split(line), "--no-such-option", "--help").returncode == 2


def test_a_text_comes_from_standard_input(command):
    done = command("profile", "-", "--level", "A2", "--json", stdin="We dug a tunnel.")
    assert (done.returncode, json.loads(done.stdout)["above"]) == (0, ["tunnel"])


def test_a_profile_for_the_terminal(run, write):
    done = run("profile", write("text.md", "We dug a **tunnel**."), "--level", "A2")
    assert (done.returncode, done.stdout.count("tunnel"), "**" in done.stdout) == (0, 2, False)


def test_bad_input_is_status_2(run):
    done = run("sentences", "umbrella", "--level", "Z9")
    assert (done.returncode, done.stdout, "Z9" in done.stderr) == (2, "", True)


def test_a_model_that_cannot_be_had_is_status_1(command, write):
    done = command("models", "download", "reader", env={"LEVELWISE_CACHE": str(write("file", ""))})
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (1, "", False)


def test_classes_are_saved_listed_and_removed(run, write):
    files = ["--word-list", INPUTS / "list-zh.csv", "--known", write("known.txt", "借")]
    assert run("classes", "save", "Year 8", "--level", "HSK1", *files).returncode == 0
    assert "Year 8" in run("classes", "list").stdout
    profile = ["profile", write("text.txt", "我在图书馆借书。"), "--class", "Year 8", "--json"]
    assert json.loads(run(*profile).stdout)["above"] == ["图书馆"]
    assert json.loads(run(*profile, "--level", "HSK2").stdout)["above"] == []
    assert json.loads(run(*profile, "--known", INPUTS / "taught-zh.txt").stdout)["above"] == []
    assert run("classes", "remove", "Year 8").returncode == 0
    assert run(*profile).returncode == 2


@pytest.mark.parametrize(
    ("key", "with_answers"),
    [
        ("page", {"lesson.docx": True}),
        ("file", {"lesson.docx": False, "lesson-key.docx": True}),
        ("none", {"lesson.docx": False}),
    ],
)
def test_export_puts_the_key_where_it_is_asked_for(run, tmp_path, key, with_answers):
    def has_answer(path):
        with zipfile.ZipFile(path) as document:
            return "雨伞掉在地上了" in document.read("word/document.xml").decode()

    done = run("export", RESULTS / "worksheet-zh.json", "-o", "lesson.docx", "--key", key)
    assert done.returncode == 0
    assert {path.name: has_answer(path) for path in tmp_path.glob("*.docx")} == with_answers


@pytest.mark.models
def test_questions(run, write, article):
    options = "--answer 2008 --difficulty easy --level B1 --json".split()
    done = run("questions", write("text.txt", article), *options)
    quiz = json.loads(done.stdout)
    assert (done.returncode, [own["answer"] for own in quiz["questions"]]) == (0, ["2008"])
    assert_has_fields_of(quiz, read_json(RESULTS / "questions.json"))


@pytest.mark.models
def test_a_shortfall_is_status_3_and_still_printed(run, write):
    done = run("questions", write("text.txt", "The harbour opened in 1950."), "-n", 9, "--json")
    assert (done.returncode, json.loads(done.stdout)["shortfall"]["wanted"]) == (3, 9)


@pytest.mark.models
def test_sentences_from_a_file(run, write):
    keywords = write("keywords.csv", "Keywords,Level\n图书馆,HSK3\n苹果,HSK2\n")
    done = run("sentences", "--from", keywords, "-n", 1, "--json")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, [own["keywords"] for own in results]) == (0, [["图书馆"], ["苹果"]])
    assert "túshūguǎn" in results[0]["sentences"][0]["pinyin"].lower()
    assert_has_fields_of(results[0], read_json(RESULTS / "sentences-zh.json"))


@pytest.mark.models
def test_a_worksheet_for_a_stored_class(stored_data, run, write, article, tmp_path):
    options = "--word-count 0 --exercises none --questions 1 --also easier --key file --json"
    files = ["-o", "lesson.docx", "-o", "lesson.json"]
    done = run("worksheet", write("a.txt", article), "--class", "Year 7", *files, *options.split())
    assert (done.returncode, sorted(path.name for path in tmp_path.glob("lesson*"))) == (
        0,
        [
            "lesson-easier-key.docx",
            "lesson-easier.docx",
            "lesson-easier.json",
            "lesson-key.docx",
            "lesson.docx",
            "lesson.json",
        ],
    )
    sheet = read_json(tmp_path / "lesson.json")
    assert sheet == json.loads(done.stdout.splitlines()[0])
    assert (sheet["level"], sheet["exercises"], len(sheet["questions"])) == ("A2", [], 1)


@pytest.mark.models
def test_a_batch_of_questions(run, write, article, tmp_path):
    fields = {"difficulty": "easy", "kind": "short", "level": "B1", "known": ["vault"], "seed": 1}
    line = json.dumps({"id": "unit-1", "text": article, "answers": ["2008"], **fields})
    done = run("batch", "questions", write("in.jsonl", f"{line}\n{{\n"), "-o", "out.jsonl")
    whole, refused = read_lines(tmp_path / "out.jsonl")
    assert (done.returncode, whole["id"], refused["id"]) == (3, "unit-1", 2)
    assert (whole["questions"][0]["answer"], "error" in refused) == ("2008", True)
    assert_has_fields_of(whole, read_lines(RESULTS / "batch.jsonl")[0])


@pytest.mark.models
def test_a_batch_of_sentences(run, write, tmp_path):
    fields = {"levels": ["HSK1", "HSK2"], "lang": "zh", "length": [3, 12], "hsk": "2021"}
    line = json.dumps({"keywords": ["图书馆"], "count": 1, **fields})
    done = run("batch", "sentences", write("in.jsonl", f"{line}\n"), "-o", "out.jsonl")
    [result] = read_lines(tmp_path / "out.jsonl")
    assert (done.returncode, result["id"]) == (0, 1)
    assert "图书馆" in result["sentences"][0]["text"]


@pytest.mark.models
def test_a_model_is_carried_to_another_cache_and_removed(run, command, tmp_path):
    assert run("models", "bundle", "reader", "-o", "models.zip").returncode == 0
    cache = tmp_path / "school"

    def models(*arguments):
        done = command("models", *arguments, env={"LEVELWISE_CACHE": str(cache)})
        assert done.returncode == 0, done.stderr
        return done.stdout

    def megabytes():
        return sum(path.stat().st_size for path in cache.rglob("*") if path.is_file()) // 10**6

    assert str(cache) in models("list")
    for what in ("reader", "--all"):
        models("load", tmp_path / "models.zip")
        assert megabytes() > 0
        models("remove", what)
        assert megabytes() == 0
