"""How likely the built-in writers find different orders of the same words."""

from collections.abc import Sequence

import numpy as np

from levelwise.core.requests import Request
from levelwise.core.scales import HSK, Language
from levelwise.levels.chinese.vocabulary import Vocabulary
from levelwise.runtime.catalogue import SENTENCE_WRITER
from levelwise.runtime.causal import load_causal, load_tuned
from levelwise.runtime.trained import shipped
from levelwise.sentences.complexity import Complexity
from levelwise.sentences.continuations import Continuations
from levelwise.sentences.pieces import PieceMaker


def likelihoods(orders: Sequence[str], language: Language) -> list[float]:
    """In log-probability. Only their differences mean anything."""
    if language == "en":
        return load_causal(SENTENCE_WRITER).likelihoods(orders)
    network, tokenizer = load_tuned(shipped("sentences", language))
    vocabulary = Vocabulary.for_request(Request())
    pieces = PieceMaker(tokenizer, network.size, Complexity.by_grades(HSK, vocabulary.grade))
    # Told the words, the writer is left to judge only their order.
    words = sorted({word.form for word in vocabulary.segmenter.words(orders[0])})
    keywords = sorted(words, key=len)[-4:]
    branches = Continuations(network, pieces, pieces.prompt(keywords, []))
    totals, rows = np.zeros(len(orders)), [0] * len(orders)
    for tokens in zip(*(pieces.sentence(order).ids[:-1] for order in orders), strict=False):
        totals += branches.log_probabilities[rows, tokens]
        # Orders that begin alike share a branch.
        steps = sorted(set(zip(rows, tokens, strict=True)))
        branches.extend([row for row, _ in steps], [token for _, token in steps])
        rows = [steps.index(step) for step in zip(rows, tokens, strict=True)]
    return list(totals.tolist())
