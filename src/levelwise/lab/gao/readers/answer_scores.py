"""Exact match and F1, as SQuAD 1.1 defines them (Rajpurkar et al. 2016)."""

import re
import string
from collections import Counter
from collections.abc import Sequence

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLES = re.compile(r"\b(?:a|an|the)\b")


def exact_match(given: str, answers: Sequence[str]) -> bool:
    return _words(given) in map(_words, answers)


def f1(given: str, answers: Sequence[str]) -> float:
    ours = Counter(_words(given))
    keys = (Counter(_words(answer)) for answer in answers)
    return max(2 * (ours & key).total() / (ours.total() + key.total() or 1) for key in keys)


def _words(answer: str) -> list[str]:
    return _ARTICLES.sub(" ", answer.lower().translate(_NO_PUNCTUATION)).split()
