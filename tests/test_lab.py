"""The training code behind the shipped weights, at toy size."""

import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from levelwise.lab.data.corpora import RatedSentence, is_for_tuning
from levelwise.lab.profile import score as profile_score
from levelwise.lab.profile import tagger
from levelwise.lab.questions import difficulty as question_difficulty
from levelwise.lab.training.hardware import describe_hardware
from levelwise.languages.english.tagger import HEADS, WEIGHTS, Tagger, shipped_tagger
from levelwise.languages.english.tagger_features import pack
from levelwise.networks.tagger import TaggerNetwork


def annotated():
    pieces = [(0, 1, "PRP"), (3, 1, "VBD"), (6, 1, "RB"), (10, 0, "VB")]
    pieces += [(14, 2, "NN"), (15, 2, "HYPH"), (16, 1, "NNS")]
    tokens = [
        {"start": start, "depth": depth, "tag": tag, "role": "dep", "chunk": "O", "entity": "O"}
        for start, depth, tag in pieces
    ]
    return tagger.align(json.dumps({"text": "He didn't buy T-shirts", "tokens": tokens}))


def test_labels_carry_over_to_whole_words():
    assert annotated().labels["tag"] == ["PRP", "VBD+RB", "VB", "NNS"]


def test_a_trained_tagger_learns_its_examples(tmp_path):
    tagger.train([annotated()], tmp_path / "tagger.safetensors", epochs=30)
    assert tagger.agreement(Tagger(tmp_path / "tagger.safetensors"), [annotated()])["tag"] == 1


def test_numpy_runs_the_network_that_pytorch_trained():
    weights = load_file(WEIGHTS)
    network = TaggerNetwork({head: len(weights[f"heads.{head}.bias"]) for head in HEADS})
    network.load_state_dict(weights)
    features = pack([["Bees", "make", "honey", "."], ["Why", "?"]])
    expected = network(torch.from_numpy(features))
    for head, scores in shipped_tagger().scores(features).items():
        np.testing.assert_allclose(scores, expected[head].detach().numpy(), atol=1e-3)


def test_the_profile_score_learns_that_rare_words_are_hard():
    rated = [RatedSentence("I like my cat.", 1), RatedSentence("I repudiate my hypothesis.", 6)]
    assert profile_score.fit(rated * 10)["mean_rank"] > 0


def test_the_difficulty_score_learns_that_hints_help():
    shares = np.linspace(0, 1, 500)
    hints = [{"shared": shared, "why_or_how": 0.0} for shared in shares]
    questions = [question_difficulty.Described(own, {"length": 0.0}) for own in hints]
    model = question_difficulty.fit(questions, 1 - shares)
    assert model.score(hints[100], {}) == pytest.approx(0.8, abs=0.05)
    assert [model.hardness(hints[at]) >= 0 for at in (190, 210)] == [True, False]


def test_a_gpu_is_named_though_an_earlier_stage_saw_none(monkeypatch):
    monkeypatch.setenv("LEVELWISE_DEVICE", "cuda")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    processor = describe_hardware()
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "H100")
    assert describe_hardware() == f"{processor}, H100"


def test_about_a_third_of_the_articles_are_for_tuning():
    assert 3200 < sum(is_for_tuning(f"Article {number}") for number in range(10_000)) < 3470
