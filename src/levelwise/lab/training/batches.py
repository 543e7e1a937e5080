"""Batches of examples that are about equally long, so that little of the work is padding."""

import math
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

Example = TypeVar("Example")
Result = TypeVar("Result")

# Sorting everything at once would put the same examples together in every epoch.
BATCHES_PER_POOL = 50


def shuffled_batches(
    examples: Sequence[Example],
    length: Callable[[Example], int],
    size: int,
    rng: random.Random,
    batches_per_pool: int = BATCHES_PER_POOL,
) -> list[list[Example]]:
    shuffled = rng.sample(examples, len(examples))
    batches = [
        batch
        for pool in _cut(shuffled, size * batches_per_pool)
        for batch in _cut(sorted(pool, key=length), size)
    ]
    rng.shuffle(batches)
    return batches


def in_batches(
    work: Callable[[list[Example]], Sequence[Result]],
    examples: Sequence[Example],
    length: Callable[[Example], int],
    size: int,
) -> list[Result]:
    """Each example's result, in the order given."""
    order = sorted(range(len(examples)), key=lambda index: length(examples[index]))
    results: dict[int, Result] = {}
    for indexes in _cut(order, size):
        results.update(zip(indexes, work([examples[index] for index in indexes]), strict=True))
    return [results[index] for index in range(len(examples))]


def padded(rows: Sequence[Sequence[int]], filler: int = 0, multiple: int = 1) -> Tensor:
    """A CPU compiles a kernel for each new shape, so a width of some `multiple` is faster."""
    width = math.ceil(max(map(len, rows)) / multiple) * multiple
    table = np.full((len(rows), width), filler, dtype=np.int64)
    for index, row in enumerate(rows):
        table[index, : len(row)] = row
    return torch.from_numpy(table)


def _cut(examples: list[Example], size: int) -> list[list[Example]]:
    return [examples[start : start + size] for start in range(0, len(examples), size)]
