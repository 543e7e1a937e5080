"""Requests for sentences: random keywords of one level of a published list."""

import random
from collections.abc import Sequence
from pathlib import Path

from benchmarks.published import PublishedLists
from benchmarks.published_hsk import PublishedHsk

Lists = PublishedLists | PublishedHsk
Request = tuple[list[str], str]

# Thresholds are set on requests drawn with other seeds.
REPORT_SEED = 100


def published(data: Path, lang: str) -> Lists:
    return {"en": PublishedLists, "zh": PublishedHsk}[lang](data)


def draw_requests(
    lists: Lists, count: int, seed: int, sizes: Sequence[int] = (1, 2, 3)
) -> list[Request]:
    """Every number of keywords at every level, in turn. A smaller count gives the first of them."""
    rng = random.Random(seed)
    words = {level: lists.content_words(level) for level in lists.levels}
    levels = (lists.levels[at // len(sizes) % len(lists.levels)] for at in range(count))
    return [
        (rng.sample(words[level], sizes[at % len(sizes)]), level) for at, level in enumerate(levels)
    ]
