"""The report: every table of the paper, ours beside theirs."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from levelwise.core.results import VERSION
from levelwise.lab.questions.report.labels import label_figures, reader_figures
from levelwise.lab.questions.report.page import render
from levelwise.lab.questions.report.plot import PLOT, plot_flip_gaps
from levelwise.lab.questions.report.review import review_figures
from levelwise.lab.questions.report.systems import example_figures, system_figures
from levelwise.lab.questions.run import Run
from levelwise.lab.training.stages import Stage, read_record
from levelwise.text.files import write_file


def write_report(run: Run, stages: Sequence[Stage]) -> Path:
    records = {stage.name: read_record(run.out / stage.name) for stage in stages}
    figures: dict[str, Any] = {
        "format": 1,
        "version": VERSION,
        "recipe": run.recipe.model_dump(),
        "hardware": sorted({record["hardware"] for record in records.values()}),
        "minutes": {name: record["minutes"] for name, record in records.items()},
        "systems": system_figures(run),
        "readers": reader_figures(run),
        "labels": label_figures(run),
        "review": review_figures(run),
        "examples": example_figures(run),
    }
    write_file(run.out / "report.json", json.dumps(figures, indent=1, allow_nan=False) + "\n")
    plot_flip_gaps(figures["systems"], run.out / PLOT)
    write_file(run.out / "report.md", render(figures))
    return run.out / "report.md"
