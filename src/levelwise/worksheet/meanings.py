"""Which of a word's senses fits the sentences that it is used in."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np
import regex
from wordfreq import zipf_frequency

from levelwise.runtime.catalogue import CHINESE_SENSES, ENGLISH_SENSES
from levelwise.runtime.embedder import Embedder, load_embedder
from levelwise.text.language import has_han
from levelwise.worksheet.senses import Sense

CREDITS = {
    "en": "Meanings: WordNet 3.0, © 2006 Princeton University.",
    "zh": "Meanings: CC-CEDICT, published by MDBG, CC BY-SA 4.0.",
}
# In log odds. Fitted to 131 words of the tuning articles, whose senses are model-labelled.
_USES, _PLAINNESS, _SENTENCE, _WORD_IN_SENTENCE = 0.7, 0.2, 8.8, 7.7
# CC-CEDICT has no counts, so its order says more than WordNet's.
_RANK, _CHINESE_RANK = -0.25, -1.0
_LEAST_SURE = 0.5
_SAME_MEANING = 0.6


class Meaning(NamedTuple):
    senses: list[Sense]
    """The likeliest first."""
    is_sure: bool


def choose_meaning(word: str, senses: Sequence[Sense], contexts: Sequence[str]) -> Meaning:
    if len(senses) < 2:
        return Meaning(list(senses), bool(senses))
    embedder = _embedder(word)
    scores = np.array([_prior(sense, is_chinese=has_han(word)) for sense in senses])
    if contexts:
        described = embedder.embed([sense.description for sense in senses])
        scores += _SENTENCE * described @ embedder.embed(contexts).mean(axis=0)
    # By its stem, since a sentence may inflect it.
    stem = regex.compile(rf"(?i)\b{regex.escape(word[: max(len(word) - 2, 3)])}")
    places = [(own, at.start()) for own in contexts if (at := stem.search(own))]
    if places and not has_han(word):
        uses = [embedder.embed_word(*place) for place in places]
        glosses = embedder.embed([sense.description.partition(": ")[2] for sense in senses])
        scores += _WORD_IN_SENTENCE * glosses @ np.mean(uses, axis=0)
    chances = np.exp(scores - scores.max())
    order = np.argsort(-chances, kind="stable")
    # Dictionaries split hairs. Doubt between senses that say much the same is no doubt.
    worded = embedder.embed([sense.wording for sense in senses])
    alike = worded @ worded[order[0]] > _SAME_MEANING
    return Meaning(
        [senses[index] for index in order], chances[alike].sum() >= _LEAST_SURE * chances.sum()
    )


def likeness(word: str, sense: Sense, sentences: Sequence[str]) -> list[float]:
    described, *vectors = _embedder(word).embed([sense.description, *sentences])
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
