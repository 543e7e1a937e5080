"""Figures with 95% bootstrap intervals."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

_RESAMPLES = 2_000
Totals = NDArray[np.float64]


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def estimate(
    rows: ArrayLike, groups: Sequence[Hashable], statistic: Callable[[Totals], float]
) -> Estimate:
    """A statistic of the columns' totals. Rows of one group, such as an article, go together."""
    table = np.asarray(rows, dtype=np.float64)
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    totals = np.zeros((len(numbers), table.shape[1]))
    np.add.at(totals, [numbers[group] for group in groups], table)
    even = np.full(len(numbers), 1 / len(numbers))
    draws = np.random.default_rng(0).multinomial(len(numbers), even, _RESAMPLES)
    with np.errstate(invalid="ignore", divide="ignore"):
        low, high = np.nanpercentile([statistic(drawn) for drawn in draws @ totals], [2.5, 97.5])
    return rounded(statistic(totals.sum(axis=0)), low, high)


def mean(values: Sequence[float], groups: Sequence[Hashable], scale: float = 1.0) -> Estimate:
    return estimate([(value, 1) for value in values], groups, lambda t: scale * t[0] / t[1])


def percent(shares: Sequence[float], groups: Sequence[Hashable]) -> Estimate:
    return mean(shares, groups, 100)


def rounded(value: float, low: float, high: float) -> Estimate:
    return Estimate(
        value=round(float(value), 2), low=round(float(low), 2), high=round(float(high), 2)
    )
