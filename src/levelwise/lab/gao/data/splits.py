"""Folds and splits. Questions about one article share its words, so an article is never divided."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.data.words import normalised

_SPLIT_PARTS = 9


class Split(NamedTuple):
    train: list[Item]
    validation: list[Item]
    test: list[Item]


def article_of(item: Item) -> str:
    return normalised(item.title)


def k_folds(items: Sequence[Item], count: int, validation_articles: int | None) -> list[Split]:
    """Each fold is the test part of one split.

    That split validates on the next fold, as in the paper, or on a few of that fold's articles.
    """
    folds = _deal(items, count, "fold")
    if validation_articles:
        # A small data set cannot spare as many.
        validation_articles = min(validation_articles, max(1, len(folds[0]) // 4))
    return [
        _split(items, folds[(index + 1) % count][:validation_articles], fold)
        for index, fold in enumerate(folds)
    ]


def split_for_generators(items: Sequence[Item]) -> Split:
    """Seven parts train, one validates and one tests."""
    *_, validation, test = _deal(items, _SPLIT_PARTS, "split")
    return _split(items, validation, test)


def first_articles(items: Sequence[Item], count: int | None) -> list[Item]:
    kept = sorted(set(map(article_of, items)), key=lambda article: _order(article, "split"))[:count]
    return [item for item in items if article_of(item) in kept]


def fold_of(item: Item, count: int) -> int:
    """For an item that is in no fold, the one whose readers label it."""
    return _order(article_of(item), "fold") % count


def _deal(items: Sequence[Item], count: int, salt: str) -> list[list[str]]:
    """Articles in a fixed random order, each to the part with the fewest questions so far."""
    sizes = Counter(map(article_of, items))
    if len(sizes) < count:
        raise InputError(
            f"The data has {len(sizes)} articles (different titles), and {count} parts are needed. "
            "An article is never divided, so add more of them."
        )
    parts: list[list[str]] = [[] for _ in range(count)]
    for article in sorted(sizes, key=lambda article: _order(article, salt)):
        min(parts, key=lambda part: sum(sizes[name] for name in part)).append(article)
    return parts


def _order(article: str, salt: str) -> int:
    return int(hashlib.sha256(f"{salt} {article}".encode()).hexdigest(), 16)


def _split(items: Sequence[Item], validation: Collection[str], test: Collection[str]) -> Split:
    split = Split([], [], [])
    parts = dict.fromkeys(validation, split.validation) | dict.fromkeys(test, split.test)
    for item in items:
        parts.get(article_of(item), split.train).append(item)
    return split
