"""Scripted stand-ins for the small models. They believe the script, and nothing else."""

import re

import numpy as np
import pytest
from reading_script import verdict_on
from scripted import QUESTIONS, REWORDINGS

from levelwise.models import memory
from levelwise.models.encoders import critic, embedder, entailment, masked, reader
from levelwise.sentences import writers
from levelwise.sentences.model_writer import ModelWriter

SENTENCES = {
    "tunnel": [
        "The train went through a long tunnel.",
        "It is very dark inside this tunnel.",
        "My father drives his car into the tunnel.",
        "We need a light to walk in a tunnel.",
    ],
    "wheat": [
        "The farmer grows wheat on his farm.",
        "People make bread from wheat and water.",
        "Yellow wheat looks beautiful in summer.",
        "Some birds eat wheat every morning.",
    ],
    "vault": [
        "The bank keeps its money in a vault.",
        "Only one man can open the vault.",
        "This old vault has a very heavy door.",
        "She put her ring into their vault yesterday.",
    ],
}
_SOUND = {sentence for own in SENTENCES.values() for sentence in own}
_KEYS = {question: key for key, question in QUESTIONS.items()}
_KEYS |= {reworded: _KEYS[question] for question, reworded in REWORDINGS.items()}
_AXES = {}


class StandIn:
    def __init__(self, model):
        pass

    def read(self, pairs):
        def reading(question, passage):
            key = _KEYS.get(question, "\0")
            start = passage.find(key)
            found = reader.Reading(start, start + len(key), 10)
            return found if start >= 0 else reader.Reading(0, 0, -10)

        return [reading(*pair) for pair in pairs]

    def judge(self, pairs):
        found = (verdict_on(own) for _, own in pairs)
        return [entailment.Verdict(own == "False", own == "True", 0) for own in found]

    def embed(self, texts):
        """Any two texts are a little alike: their cosine is 0.4."""
        vectors = np.zeros((len(texts), 4000))
        for vector, text in zip(vectors, texts, strict=True):
            vector[[0, 1 + _AXES.setdefault(text, len(_AXES)) % 3999]] = 0.4**0.5, 0.6**0.5
        return vectors

    def embed_word(self, before, word, after):
        return StandIn.embed(self, ["any word"])[0]

    def restore(self, blanks):
        return [-0.5 if blank.sentence in _SOUND else -30.0 for blank in blanks]

    def fill(self, before, after, words):
        """The first is the text's own."""
        return dict.fromkeys(words, -30.0) | {words[0]: -0.5}

    def likeliest(self, before, after, count):
        return {"to": -0.1}

    def log_odds(self, sentences):
        return [5.0 if own in _SOUND else -5.0 for own in sentences]


def _examples(ask):
    return "\n".join(SENTENCES.get(re.search(r"these words: (\w+)", ask)[1], ()))


@pytest.fixture
def stand_ins(monkeypatch, model):
    """The scripted language model also writes the sentences."""
    monkeypatch.setattr(memory, "give_back_memory", lambda: None)
    monkeypatch.setattr(memory, "_residents", {})
    monkeypatch.setattr(memory, "fetch", lambda model: None)
    monkeypatch.setattr(memory, "size_of", lambda folder: 0)
    for real, method in (
        (reader.Reader, "read"),
        (entailment.Entailment, "judge"),
        (embedder.Embedder, "embed"),
        (embedder.Embedder, "embed_word"),
        (masked.MaskedModel, "embed_word"),
        (masked.MaskedModel, "restore"),
        (masked.MaskedModel, "fill"),
        (masked.MaskedModel, "likeliest"),
        (critic.CriticModel, "log_odds"),
    ):
        for name in ("__init__", method):
            monkeypatch.setattr(real, name, getattr(StandIn, name))
    model.on("example sentences", _examples)
    monkeypatch.setattr(
        writers, "tuned_writer_for", lambda brief, seed, choice: ModelWriter(model, brief, seed)
    )
    monkeypatch.setattr(
        "levelwise.sentences.word_orders.likelihoods",
        lambda orders, language: [0 if own in _SOUND else -50 for own in orders],
    )
