"""NIST (Doddington 2002) by sentence: intervals need that, and NLTK gives only the total."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import log2

from nltk.translate.nist_score import nist_length_penalty
from nltk.util import ngrams

from levelwise.lab.measures.intervals import Estimate, Totals, estimate

Sentences = Sequence[Sequence[str]]
_ORDERS = range(1, 5)


def nist_scores(written: Sentences, references: Sentences) -> dict[str, Estimate]:
    counts = Counter(ngram for words in references for n in _ORDERS for ngram in ngrams(words, n))
    counts[()] = sum(map(len, references))
    rows = []
    for words, reference in zip(written, references, strict=True):
        row = [float(len(reference))]
        for order in _ORDERS:
            own = Counter(ngrams(words, order))
            shared = (own & Counter(ngrams(reference, order))).elements()
            row += [sum(log2(counts[ngram[:-1]] / counts[ngram]) for ngram in shared), own.total()]
        rows.append(row)
    return {f"nist{n}": estimate(rows, range(len(rows)), partial(_nist, n)) for n in (2, 4)}


def _nist(order: int, totals: Totals) -> float:
    information, written = totals[1::2][:order], totals[2::2][:order]
    penalty = nist_length_penalty(totals[0], written[0])
    return float((information / written.clip(min=1)).sum() * penalty)
