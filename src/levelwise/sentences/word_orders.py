"""How likely the built-in writers find different orders of the same words."""

from collections.abc import Sequence

import numpy as np

from levelwise.core.requests import Request
from levelwise.core.scales import HSK, Language
from levelwise.languages.chinese.vocabulary import Vocabulary as ChineseVocabulary
from levelwise.languages.english.examples.assignment import complexity_in
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.english.vocabulary import Vocabulary as EnglishVocabulary
from levelwise.languages.examples.complexity import Complexity
from levelwise.models.sentence_writer.loading import load_tuned
from levelwise.models.trained import shipped
from levelwise.sentences.continuations import Continuations
from levelwise.sentences.pieces import PieceMaker

_KEYWORDS = 4


def likelihoods(orders: Sequence[str], language: Language) -> list[float]:
    """In log-probability. Only their differences mean anything."""
    network, tokenizer = load_tuned(shipped("sentences", language))
    complexity, words = (_english if language == "en" else _chinese)(orders[0])
    pieces = PieceMaker(tokenizer, network.size, complexity)
    # Told the words, the writer is left to judge only their order.
    keywords = sorted(sorted(words), key=len)[-_KEYWORDS:]
    branches = Continuations(network, pieces, pieces.prompt(keywords, []))
    totals, rows = np.zeros(len(orders)), [0] * len(orders)
    for tokens in zip(*(pieces.sentence(order).ids[:-1] for order in orders), strict=False):
        totals += branches.log_probabilities[rows, tokens]
        # Orders that begin alike share a branch.
        steps = sorted(set(zip(rows, tokens, strict=True)))
        branches.extend([row for row, _ in steps], [token for _, token in steps])
        rows = [steps.index(step) for step in zip(rows, tokens, strict=True)]
    return list(totals.tolist())


def _english(text: str) -> tuple[Complexity, set[str]]:
    complexity = complexity_in(EnglishVocabulary.for_request(Request()))
    return complexity, {token.lower for token in tag_sentence(text) if token.is_word}


def _chinese(text: str) -> tuple[Complexity, set[str]]:
    vocabulary = ChineseVocabulary.for_request(Request())
    words = {word.form for word in vocabulary.segmenter.words(text)}
    return Complexity.by_grades(HSK, vocabulary.grade), words
