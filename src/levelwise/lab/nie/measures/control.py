"""How well one sentence keeps to its request."""

from collections.abc import Sequence
from typing import NamedTuple

from levelwise.lab.nie.data.dataset import Sample
from levelwise.languages.examples.complexity import Complexity


class Control(NamedTuple):
    k_c: float
    """The share of the keywords that are present."""
    acc: float
    """The share of the words that are of a requested level."""
    precision: float
    """The share of the levels that occur which were requested."""
    recall: float
    f1: float


def control_of(words: Sequence[str], request: Sample, complexity: Complexity) -> Control:
    levels = [complexity.listed_level(word) for word in words if word[0].isalnum()]
    wanted, found = set(request.levels), set(filter(None, levels))
    shared = len(wanted & found)
    return Control(
        k_c=sum(keyword in words for keyword in request.keywords) / len(request.keywords),
        acc=sum(level in wanted for level in levels) / max(len(levels), 1),
        precision=shared / max(len(found), 1),
        recall=shared / len(wanted),
        f1=2 * shared / (len(wanted) + len(found)),
    )
