"""Gao et al. 2019 from data to report."""

from collections.abc import Sequence
from pathlib import Path

from levelwise.lab.gao.data.corpus import read_corpus
from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.recipes import SMOKE, Recipe
from levelwise.lab.gao.stages.generating import generating_stages
from levelwise.lab.gao.stages.judging import judge_stages, judging_stages
from levelwise.lab.gao.stages.labelling import labelling_stages
from levelwise.lab.gao.stages.run import Run
from levelwise.lab.training.stages import run_stages


def run_experiment(
    recipe: Recipe, data: Path | None, out: Path, *, only: Sequence[str] = (), jobs: int = 1
) -> Path | None:
    """Returns the report, which is written when every stage is run."""
    corpus = made_up_corpus() if recipe == SMOKE and not data else read_corpus(data)
    run = Run(recipe, corpus, out)
    stages = [
        *labelling_stages(corpus.train, corpus.dev, recipe),
        *judge_stages(run),
        *generating_stages(run),
        *judging_stages(run),
    ]
    run_stages(stages, out, only=only, jobs=jobs)
    if only:
        return None
    from levelwise.lab.gao.report import write_report

    return write_report(run, stages)
