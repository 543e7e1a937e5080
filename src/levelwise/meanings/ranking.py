"""How likely each of the dictionary's senses is in a word's sentences, by an embedder."""

from collections.abc import Sequence
from math import log
from statistics import fmean

import numpy as np
from wordfreq import zipf_frequency

from levelwise.languages.detection import has_han
from levelwise.languages.dictionary import Sense
from levelwise.models.catalogue import CHINESE_SENSES, ENGLISH_SENSES
from levelwise.models.encoders.embedder import Embedder, load_embedder

# In log odds. Fitted to 131 words of the tuning articles, whose senses are model-labelled.
_USES, _PLAINNESS, _SENTENCE = 0.7, 0.2, 8.8
# CC-CEDICT has no counts, so its order says more than WordNet's.
_RANK, _CHINESE_RANK = -0.25, -1.0


def sense_odds(word: str, senses: Sequence[Sense], contexts: Sequence[str]) -> list[float]:
    """In log odds, of which only the differences count."""
    scores = np.array([_prior(sense, is_chinese=has_han(word)) for sense in senses])
    if contexts and len(senses) > 1:
        embedder = _embedder(word)
        described = embedder.embed([sense.description for sense in senses])
        scores += _SENTENCE * described @ embedder.embed(contexts).mean(axis=0)
    return [float(score) for score in scores]


def ranked(senses: Sequence[Sense], odds: Sequence[float]) -> list[Sense]:
    return [senses[at] for at in sorted(range(len(senses)), key=lambda at: -odds[at])]


def likeness(word: str, meaning: str, others: Sequence[str]) -> list[float]:
    described, *vectors = _embedder(word).embed([meaning, *others])
    return [float(vector @ described) for vector in vectors]


def _embedder(word: str) -> Embedder:
    return load_embedder(CHINESE_SENSES if has_han(word) else ENGLISH_SENSES)


def _prior(sense: Sense, *, is_chinese: bool) -> float:
    by_rank = (_CHINESE_RANK if is_chinese else _RANK) * log(1 + sense.rank)
    return by_rank + _USES * log(1 + sense.uses) + _PLAINNESS * _plainness(sense.wording)


def _plainness(wording: str) -> float:
    """The mean Zipf frequency of its three rarest words."""
    frequencies = sorted(zipf_frequency(word, "en") for word in wording.split())
    return fmean(frequencies[:3] or [0])
