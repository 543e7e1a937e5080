"""A text's continuous score: a linear model of the levels that people gave to sentences."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import log, sqrt
from pathlib import Path

import numpy as np
from wordfreq import zipf_frequency

from levelwise.core.results import Word
from levelwise.languages.english import CEFR
from levelwise.languages.levels import rank_of

WEIGHTS = Path(__file__).parents[2] / "weights" / "profile-score.json"
_COMMON = 6.0


@lru_cache(maxsize=200_000)
def _rarity(lemma: str) -> float:
    return max(_COMMON - zipf_frequency(lemma, "en"), 0.0)


def sentence_features(words: Sequence[Word]) -> dict[str, float]:
    graded = [word for word in words if word.level]
    ranks = [rank_of(word.level) for word in graded if word.level]
    rarities = [_rarity(word.lemma) for word in graded]
    size = max(len(graded), 1)
    return {
        "bias": 1.0,
        "log_words": log(1 + len(graded)),
        "names": sqrt(sum(word.kind == "name" for word in words)),
        "numbers": sqrt(sum(word.kind == "number" for word in words)),
        "mean_rank": sum(ranks) / size,
        "mean_rarity": sum(rarities) / size,
        "greatest_rarity": max(rarities, default=0.0),
        "mean_letters": sum(min(len(word.text), 20) for word in graded) / size,
        "long_words": sqrt(sum(len(word.text) > 8 for word in graded)),
        **{
            f"from_{level}": sqrt(sum(rank >= rank_of(level) for rank in ranks))
            for level in CEFR[1:5]
        },
    }


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


def score_text(sentences: Sequence[Sequence[Word]]) -> float:
    """The mean of the sentences' scores, each weighted by its length."""
    scores = [
        sum(_weights()[name] * value for name, value in sentence_features(words).items())
        for words in sentences
    ]
    mean = np.average(scores, weights=[len(words) for words in sentences])
    return round(float(np.clip(mean, 1, len(CEFR))), 3)
