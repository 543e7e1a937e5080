"""How likely each of the dictionary's senses is in a word's sentences, by an embedder."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from levelwise.languages.dictionary import Sense
from levelwise.languages.protocol import Language
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.embedder import load_embedder

OTHER_MEANINGS = 4
# In log odds. Fitted to 131 words of the tuning articles, whose senses are model-labelled.
_SENTENCE = 8.8


class Meaning(NamedTuple):
    wording: str | None
    """None where none passed the checks."""
    part: str | None
    others: list[str]
    """The dictionary's likeliest senses, for the teacher to choose from."""


def in_context(language: Language, senses: Sequence[Sense], contexts: Sequence[str]) -> list[Sense]:
    """The likeliest first, each with its odds in these sentences."""
    gains = np.zeros(len(senses))
    if language.embedder and contexts and len(senses) > 1:
        embedder = load_embedder(find_model(language.embedder))
        described = embedder.embed([sense.description for sense in senses])
        gains += _SENTENCE * described @ embedder.embed(contexts).mean(axis=0)
    return reranked(senses, gains.tolist())


def reranked(senses: Sequence[Sense], gains: Sequence[float]) -> list[Sense]:
    pairs = zip(senses, gains, strict=True)
    raised = (sense._replace(odds=sense.odds + gain) for sense, gain in pairs)
    return sorted(raised, key=lambda sense: -sense.odds)


def likeness(embedder: str, meaning: str, others: Sequence[str]) -> list[float]:
    described, *vectors = load_embedder(find_model(embedder)).embed([meaning, *others])
    return [float(vector @ described) for vector in vectors]
