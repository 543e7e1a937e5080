"""The report: every table of the paper, ours beside theirs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from levelwise.lab.gao.report.labels import label_figures, reader_figures
from levelwise.lab.gao.report.page import render
from levelwise.lab.gao.report.plot import PLOT, plot_flip_gaps
from levelwise.lab.gao.report.review import review_figures
from levelwise.lab.gao.report.systems import example_figures, system_figures
from levelwise.lab.gao.stages.run import Run
from levelwise.lab.reporting.reports import describe_run, save_report
from levelwise.lab.training.stages import Stage


def write_report(run: Run, stages: Sequence[Stage]) -> Path:
    figures: dict[str, Any] = {
        **describe_run(run.recipe, stages, run.out),
        "systems": system_figures(run),
        "readers": reader_figures(run),
        "labels": label_figures(run),
        "review": review_figures(run),
        "examples": example_figures(run),
    }
    plot_flip_gaps(figures["systems"], run.out / PLOT)
    return save_report(run.out, figures, render(figures))
