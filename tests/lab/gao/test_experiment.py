"""Gao et al. from data to report, at the smoke recipe's size."""

import json
import shutil
from itertools import groupby

import pytest

from levelwise import InputError
from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.experiment import run_experiment
from levelwise.lab.gao.generators.asking import ask
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.readers.reader import Reader
from levelwise.lab.gao.readers.readings import Reading
from levelwise.lab.gao.recipes import SMOKE
from levelwise.lab.measures.meteor import has_java
from levelwise.lab.reporting.ratings import RATINGS, SHEET

TEXT = "Kira sold the mill at Lima in 1911. Hugo opened the school at Oslo in 1925."


@pytest.fixture(scope="module")
def smoke(tmp_path_factory, lab, few_resamples):
    out = tmp_path_factory.mktemp("smoke")
    lab("run", "questions", "--recipe", "smoke", "--out", out)
    return out


def report(out):
    return json.loads((out / "report.json").read_text("utf-8"))


def test_the_report_has_every_system_with_intervals(smoke):
    systems = report(smoke)["systems"]
    wanted = {"bleu1", "bleu4", "rouge_l", "leak", "exact_match_rnet_easy_set", "f1_bidaf_hard_set"}
    for name, variant in VARIANTS.items():
        assert systems[name].keys() >= wanted
        assert ("meteor" in systems[name]) == has_java()
        assert ("flip_gap_bidaf" in systems[name]) == variant.is_controlled
        assert all(m["low"] <= m["value"] <= m["high"] for m in systems[name].values())
    assert "*16.56*" in (smoke / "report.md").read_text("utf-8")
    assert (smoke / "flip-gaps.png").read_bytes().startswith(b"\x89PNG")


def test_the_models_learn_what_the_made_up_data_teaches(smoke):
    figures = report(smoke)
    systems, labels = figures["systems"], figures["labels"]
    assert min(reader["exact_match"]["value"] for reader in figures["readers"].values()) > 50
    assert systems["Ans"]["bleu4"]["value"] > systems["L2A"]["bleu4"]["value"]
    assert min(systems["DLPH-GDC"][f"flip_gap_{kind}"]["value"] for kind in ("rnet", "bidaf")) > 0
    assert sum(labels["counts"]["total"].values()) == len(made_up_corpus().train)
    assert labels["missed_by_leaderboard"]["oracle"]["all"]["value"] == 0


def test_a_second_run_trains_nothing_and_reports_the_same(smoke, capsys):
    before = report(smoke)
    run_experiment(SMOKE, None, smoke)
    assert "starting" not in capsys.readouterr().err
    assert report(smoke) == before


def test_a_trained_generator_can_be_asked(smoke, lab):
    model = smoke / "generator-dlph-gdc"
    shown = lab("ask", model, "-", "--answer", "Hugo", "--difficulty", "Easy", stdin=TEXT)
    assert shown == "Who opened the school? (easy)\n"
    assert list(ask(model, TEXT, "Oslo", None)) == ["easy", "hard"]


@pytest.mark.parametrize(
    ("stage", "answer", "difficulty", "cause"),
    [
        ("generator-ans", "Paris", None, "not in the text"),
        ("generator-ans", "Hugo", "medium", "easy or hard"),
        ("judge-rnet", "Hugo", None, "another kind of model"),
        ("labels", "Hugo", None, "There is no file"),
    ],
)
def test_asking_wrongly(smoke, stage, answer, difficulty, cause):
    with pytest.raises(InputError, match=cause):
        ask(smoke / stage, TEXT, answer, difficulty)


def rate(smoke, out, rating):
    shutil.copytree(smoke, out, dirs_exist_ok=True)
    sheet = json.loads((out / SHEET).read_text("utf-8"))
    questions = [
        question for paragraph in sheet["paragraphs"] for question in paragraph["questions"]
    ]
    assert {key for question in questions for key in question} == {"id", "question", "answer"}
    ratings = {question["id"]: rating(question["question"]) for question in questions}
    (out / RATINGS).write_text(json.dumps({"rated_by": "a | rule", "ratings": ratings}))
    run_experiment(SMOKE, None, out)
    return report(out)["review"]


def test_ratings_reach_the_report(smoke, tmp_path):
    def by_rule(question):
        return {"fluency": 2, "difficulty": 3 if "job" in question else 1, "relevance": False}

    rated = rate(smoke, tmp_path, by_rule)["systems"]["SQuAD"]
    assert rated["fluency_easy_set"]["value"] == 2
    assert rated["difficulty_hard_set"]["value"] > rated["difficulty_easy_set"]["value"]
    assert r"Ours: a \| rule" in (tmp_path / "report.md").read_text("utf-8")


def test_a_review_that_misses_the_planted_faults_does_not_count(smoke, tmp_path):
    assert (
        rate(smoke, tmp_path, lambda _: {"fluency": 3, "difficulty": 1, "relevance": True}) is None
    )


def test_a_users_file_is_labelled(lab, write, tmp_path, monkeypatch):
    def read(reader, items):
        """Both readers know who, only one knows when, and neither knows where."""
        known = ("Who", "When") if reader.settings.kind == "rnet" else ("Who",)
        return [
            Reading(item.start, item.end if item.question.startswith(known) else item.start, 0.5)
            for item in items
        ]

    monkeypatch.setattr(Reader, "learn", lambda *_: [0.0])
    monkeypatch.setattr(Reader, "read", read)
    items = made_up_corpus(articles=9).train
    lines = [
        {"title": title, "context": context, "qas": [as_qa(item) for item in own]}
        for (title, context), own in groupby(items, lambda item: (item.title, item.context))
    ]
    path = write("mine.jsonl", "\n".join(map(json.dumps, lines)))
    shown = lab("label", path, "--recipe", "smoke", "--out", tmp_path / "out")
    rows = [json.loads(line) for line in (tmp_path / "out/labelled.jsonl").read_text().splitlines()]
    assert [row["id"] for row in rows] == [item.id for item in items]
    labels = {(row["question"].split()[0], row["difficulty"]) for row in rows}
    assert labels == {("Who", "easy"), ("When", None), ("Where", "hard")}
    assert shown.startswith("108 easy, 108 hard, 108 dropped.")


def as_qa(item):
    answer = {"text": item.answers[0], "answer_start": item.start}
    return {"id": item.id, "question": item.question, "answers": [answer]}
