"""Distinct-n and Entropy-n of a system's sentences taken together."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from nltk.util import ngrams
from scipy.stats import entropy

from levelwise.lab.measures.intervals import Estimate, rounded

Sentences = Sequence[Sequence[str]]
_HALVES = 100


def diversity_scores(sentences: Sentences) -> dict[str, Estimate]:
    scores = {f"distinct{n}": partial(distinct, n) for n in (1, 2)}
    scores |= {f"entropy{n}": partial(ngram_entropy, n) for n in (2, 4)}
    return {name: _with_interval(score, sentences) for name, score in scores.items()}


def distinct(order: int, sentences: Sentences) -> float:
    counts = _count(order, sentences)
    return 100 * len(counts) / max(counts.total(), 1)


def ngram_entropy(order: int, sentences: Sentences) -> float:
    return float(entropy(list(_count(order, sentences).values()) or [1]))


def _count(order: int, sentences: Sentences) -> Counter[tuple[str, ...]]:
    return Counter(ngram for words in sentences for ngram in ngrams(words, order))


def _with_interval(score: Callable[[Sentences], float], sentences: Sentences) -> Estimate:
    """From random halves. A bootstrap repeats sentences, and repeats are what is measured."""
    rng = np.random.default_rng(0)
    halves = (rng.permutation(len(sentences))[: len(sentences) // 2] for _ in range(_HALVES))
    margin = 1.96 * float(np.std([score([sentences[n] for n in half]) for half in halves]))
    value = score(sentences)
    return rounded(value, value - margin, value + margin)
