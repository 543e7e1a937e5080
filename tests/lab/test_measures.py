"""The measures that both papers use."""

import pytest
import sacrebleu

from levelwise.lab.measures import overlap
from levelwise.lab.measures.intervals import mean


def test_bleu_is_sacrebleus(monkeypatch):
    monkeypatch.setattr(overlap, "has_java", lambda: False)
    ours = ["Who sold the old mill in Lima?", "When did it open?"]
    theirs = ["Who sold the old mill at Lima, then?", "When did Oslo's school open?"]
    scores = overlap.overlap_scores(ours, theirs, "ab")
    expected = sacrebleu.corpus_bleu(ours, [theirs], lowercase=True).score
    assert scores["bleu4"]["value"] == round(expected, 2)
    assert "meteor" not in scores


def test_an_interval_resamples_whole_groups():
    values = [0, 1] * 200
    assert mean(values, range(400)) == pytest.approx(
        {"value": 0.5, "low": 0.45, "high": 0.55}, 0.03
    )
    assert mean(values, values) == {"value": 0.5, "low": 0, "high": 1}
