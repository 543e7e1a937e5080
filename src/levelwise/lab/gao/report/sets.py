"""A figure on the easy set, on the hard set, and the gap between the two."""

from collections.abc import Sequence

from levelwise.lab.gao.labels import Labelled
from levelwise.lab.gao.stages.run import articles_of
from levelwise.lab.measures.intervals import Estimate, estimate


def by_set(
    items: Sequence[Labelled], values: Sequence[Sequence[float]], scale: float = 1.0
) -> dict[str, Estimate]:
    """Means of the values, of which an item may have any number. A set with none is left out."""
    rows = [
        (scale * sum(own), len(own), 0, 0)
        if item.difficulty == "easy"
        else (0, 0, scale * sum(own), len(own))
        for item, own in zip(items, values, strict=True)
    ]
    has_easy, has_hard = (any(row[column] for row in rows) for column in (1, 3))
    statistics = {
        "easy": (has_easy, lambda t: t[0] / t[1]),
        "hard": (has_hard, lambda t: t[2] / t[3]),
        "all": (has_easy or has_hard, lambda t: (t[0] + t[2]) / (t[1] + t[3])),
        "hard_minus_easy": (has_easy and has_hard, lambda t: t[2] / t[3] - t[0] / t[1]),
    }
    articles = articles_of(items)
    return {
        name: estimate(rows, articles, statistic)
        for name, (is_defined, statistic) in statistics.items()
        if is_defined
    }


def named(metric: str, sets: dict[str, Estimate]) -> dict[str, Estimate]:
    endings = {"all": "", "easy": "_easy_set", "hard": "_hard_set"}
    return {metric + ending: sets[name] for name, ending in endings.items() if name in sets}
