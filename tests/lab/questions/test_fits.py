"""The data and the fits behind the light models that rank answers and score difficulty."""

import csv
import gzip
import json

import numpy as np
import pytest

from levelwise.core.regression import Regression
from levelwise.lab.data.corpora import is_for_tuning, text_key
from levelwise.lab.questions import askability, difficulty, pairs
from levelwise.lab.questions.files import read_examples

TEXTS = [f"The mill at Wick opened in {year}. Ann took her hat." for year in range(1901, 1907)]


def test_the_difficulty_score_learns_that_hints_help():
    shares = np.linspace(0, 1, 500)
    hints = [{"shared": shared, "why_or_how": 0.0} for shared in shares]
    questions = [difficulty.Described(own, {"length": 0.0}) for own in hints]
    model = difficulty.fit(questions, 1 - shares)
    assert model.score(hints[100], {}) == pytest.approx(0.8, abs=0.05)
    assert [model.hardness(hints[at]) >= 0 for at in (190, 210)] == [True, False]


def write_records(path, records):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))


def write_table(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file, dialect="excel-tab").writerows(rows)


@pytest.fixture
def data(tmp_path):
    titles = [title for title in map(str, range(60)) if is_for_tuning(title)]
    articles = [
        {"title": title, "level": level, "text": text}
        for title, text in zip(titles, TEXTS, strict=False)
        for level in ("ele", "adv")
    ]
    reported = next(title for title in map(str, range(60)) if not is_for_tuning(title))
    articles += [{"title": reported, "level": own, "text": "Held out."} for own in ("ele", "adv")]
    stories = [{"story": name, "sections": [{"text": f"{name} slept."}]} for name in ("Al", "Bo")]
    write_records(tmp_path / "onestop/texts.jsonl.gz", articles)
    write_records(tmp_path / "fairytaleqa/train.jsonl.gz", stories)
    write_records(tmp_path / "squad/train.jsonl.gz", [{"title": t, "context": t} for t in TEXTS])
    (tmp_path / "texts.jsonl").touch()
    asked = [(27, 31, "When did the mill at Wick open?", ""), (42, 49, "", "")]
    rows = [(text_key(text), *own) for text in TEXTS for own in asked]
    write_table(tmp_path / "questions.tsv", [("passage", "start", "end", "easy", "hard"), *rows])
    return tmp_path


def test_pairs_are_put_back_beside_their_passages(data):
    pairs.main(data, data, data / "out.jsonl")
    examples = read_examples(data / "out.jsonl")
    assert [(own.item.answers, own.difficulty) for own in examples] == [
        ((str(year),), "easy") for year in range(1901, 1907)
    ]


def test_askability_learns_which_answers_were_passed_over(data):
    askability.main(data, data, data / "out.json")
    weights = Regression.model_validate_json((data / "out.json").read_bytes()).weights
    assert weights["figure"] > 0 > weights["owned"]
    assert weights.keys() == Regression.shipped("question-askability").weights.keys()
