"""The flip gaps as a picture."""

from pathlib import Path

from matplotlib.figure import Figure

from levelwise.core.writing import replacing
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.labels import DIFFICULTIES
from levelwise.lab.gao.recipes import READERS
from levelwise.lab.gao.report import paper
from levelwise.lab.measures.intervals import Estimate

PLOT = "flip-gaps.png"


def plot_flip_gaps(systems: dict[str, dict[str, Estimate]], path: Path) -> None:
    names = [name for name, variant in VARIANTS.items() if variant.is_controlled]
    figure = Figure(figsize=(9, 5), layout="constrained")
    grid = figure.subplots(2, 2, sharex=True, sharey=True)
    for row, difficulty in zip(grid, DIFFICULTIES, strict=True):
        for axes, (kind, reader) in zip(row, READERS.items(), strict=True):
            metric = f"flip_gap_{kind}_{difficulty}_set"
            ours = [systems[name][metric] for name in names]
            axes.hlines(names, [gap["low"] for gap in ours], [gap["high"] for gap in ours])
            axes.plot([gap["value"] for gap in ours], names, "o", label="Ours, with 95% interval")
            axes.plot([paper.SYSTEMS[name][metric] for name in names], names, "kx", label="Paper")
            axes.axvline(0, color="grey", linewidth=0.8)
            axes.set(title=f"{reader}, {difficulty} set", ylim=(len(names) - 0.5, -0.5))
    figure.supxlabel("Exact match when asked for easy, less exact match when asked for hard")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=2)
    with replacing(path) as partial:
        figure.savefig(partial, format="png", metadata={"Software": None})
