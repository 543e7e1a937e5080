"""What the benchmarks' figures rest on."""

import json

import pytest

from benchmarks import review
from benchmarks.rows import extend_rows


def test_a_stopped_benchmark_runs_only_what_is_missing(tmp_path):
    extend_rows(tmp_path / "rows", [lambda: {"n": 1}])
    assert extend_rows(tmp_path / "rows", [lambda: 1 / 0, lambda: {"n": 2}]) == [{"n": 1}, {"n": 2}]


def test_a_review_is_blind_and_must_catch_the_planted_faults(write, tmp_path, monkeypatch):
    items = [
        {"group": group, "question": f"Who built mill {n} first?", "key": f"Ode {n}", "third": 0}
        | {"judge_succeeds": "easy" in group}
        for n, group in enumerate(["ours, easy", "ours, hard", "untuned, easy"] * 8)
    ]
    review.questions([write("rows", json.dumps({"text": "A text.", "items": items}))], tmp_path)
    sheet = json.loads((tmp_path / "questions" / "sheet.json").read_bytes())["items"]
    assert {tuple(item) for item in sheet} == {("id", "text", "question", "key")}
    write("questions/verdicts.json", json.dumps({item["id"]: {"faults": []} for item in sheet}))
    with pytest.raises(SystemExit, match="caught 0"):
        review.count("questions", tmp_path, "a test")

    real, saved = {(item["question"], item["key"]) for item in items}, {}
    faults = {i["id"]: {"faults": ["key"] * ((i["question"], i["key"]) not in real)} for i in sheet}
    write("questions/verdicts.json", json.dumps(faults))
    monkeypatch.setattr(review, "save", lambda name, command, figures: saved.update(figures))
    review.count("questions", tmp_path, "a test")
    assert (saved["usable"]["all"]["count"], saved["usable"]["untuned, easy"]["count"]) == (16, 8)
    assert [saved["judge"][f"ours, {own}"]["value"] for own in ("easy", "hard")] == [1, 0]
