"""How few hints a question gives, as the share of machine readers that would miss its answer."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path

from levelwise.core.results import Difficulty
from levelwise.questions.answers import Answer
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems, content_words, share_found, stems, topic_words
from levelwise.text.tagger import Tagged

WEIGHTS = Path(__file__).parents[1] / "weights" / "question-difficulty.json"
# A hint this many words from the answer helps about a third as much as one beside it.
_REACH = 6


def hint_features(source: Source, answer: Answer, question: Sequence[Tagged]) -> dict[str, float]:
    """The answer's own length and kind are left out: a long answer makes no question hard."""
    sentence = source.joined(answer.sentences)
    before = [token for token in sentence if token.end <= answer.start and token.is_word]
    after = [token for token in sentence if token.start >= answer.end and token.is_word]
    asked = topic_words(question)
    nearness = [max(_nearness(word, before[::-1]), _nearness(word, after)) for word in asked]
    neighbours = content_words(before)[-2:] + content_words(after)[:2]
    opening = [token.lower for token in question[:2]]
    asks_how = len(opening) == 2 and opening[0] == "how" and question[1].is_finite
    return {
        "bias": 1.0,
        "shared": sum(value > 0 for value in nearness) / max(len(asked), 1),
        "nearness": sum(nearness) / max(len(asked), 1),
        "neighbours": share_found(neighbours, all_stems(question)),
        "why_or_how": float("why" in opening or asks_how),
    }


def _nearness(word: Tagged, outward: Sequence[Tagged]) -> float:
    distances = (i for i, token in enumerate(outward) if not stems(word).isdisjoint(stems(token)))
    return next((exp(-distance / _REACH) for distance in distances), 0.0)


@cache
def _model() -> tuple[dict[str, float], float]:
    model = json.loads(WEIGHTS.read_text("utf-8"))
    return model["weights"], model["hard_from"]


def score_features(features: dict[str, float]) -> float:
    weights = _model()[0]
    return 1 / (1 + exp(-sum(weights[name] * value for name, value in features.items())))


def label(score: float) -> Difficulty:
    return "hard" if score >= _model()[1] else "easy"
