"""A data set's sizes, its coverage of the word list, and the paper's two distributions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from levelwise.core.limits import MAX_KEYWORDS
from levelwise.core.writing import replacing
from levelwise.lab.nie.data.dataset import Dataset
from levelwise.lab.nie.lexis.protocol import Lexis
from levelwise.lab.reporting.markdown import plain, table

PLOT = "distributions.png"


def describe(dataset: Dataset, dropped: Counter[str], lexis: Lexis) -> dict[str, Any]:
    samples = [sample for part in dataset for sample in part]
    forms = {word for sample in samples for word in sample.words}
    used = forms | {lexis.grade(word).lemma for word in forms}
    entries = lexis.entries()
    listed = Counter(entries.values())
    covered = Counter(level for entry, level in entries.items() if entry in used)
    keywords, levels = (
        Counter(len(getattr(s, f)) for s in samples) for f in ("keywords", "levels")
    )
    return {
        "sizes": {name: len(part) for name, part in dataset._asdict().items()},
        "sources": dict(Counter(sample.source for sample in samples).most_common()),
        "dropped": dict(dropped.most_common()),
        "coverage": {
            level: [covered[level], listed[level]] for level in lexis.scale if listed[level]
        },
        "keywords_per_sentence": [keywords[n + 1] for n in range(MAX_KEYWORDS)],
        "levels_per_sentence": [levels[n + 1] for n in range(len(lexis.scale))],
    }


def plot_distributions(description: Mapping[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3), layout="constrained")
    for axes, name in zip(figure.subplots(1, 2), ("keywords", "levels"), strict=True):
        counts = description[f"{name}_per_sentence"]
        axes.bar([str(n + 1) for n in range(len(counts))], counts)
        axes.set(xlabel=f"{name.title()} in a sentence", ylabel="Sentences")
    with replacing(path) as partial:
        figure.savefig(partial, format="png", metadata={"Software": None})


def describe_in_markdown(description: Mapping[str, Any], plot: str) -> Iterator[str]:
    sizes, coverage = description["sizes"], description["coverage"]
    parts = ", ".join(f"{count:,} {name}" for name, count in sizes.items())
    yield f"{sum(sizes.values()):,} samples: {parts}."
    for title, key in (("From", "sources"), ("Dropped as", "dropped")):
        yield table(
            (title, "Sentences"), ((plain(k), f"{n:,}") for k, n in description[key].items())
        )
    coverage = {**coverage, "All": [sum(column) for column in zip(*coverage.values(), strict=True)]}
    shares = (f"{used / listed:.1%} of {listed:,}" for used, listed in coverage.values())
    yield table(("", *coverage), [("Listed words that occur", *shares)])
    yield f"![How many keywords and levels a sentence has]({plot})"
