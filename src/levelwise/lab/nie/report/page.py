"""The report. The paper's own results were not available to us, so it quotes none."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from levelwise.core.writing import write_file
from levelwise.lab.nie.data.description import PLOT, describe_in_markdown, plot_distributions
from levelwise.lab.nie.measures.scoring import SCORES
from levelwise.lab.nie.recipes import Recipe
from levelwise.lab.nie.report.cases import CASES, case_studies
from levelwise.lab.nie.report.review import review_figures
from levelwise.lab.nie.run import Run
from levelwise.lab.reporting.markdown import cell, plain, table
from levelwise.lab.reporting.ratings import NOT_RATED, PLANTED
from levelwise.lab.reporting.reports import describe_run, opening, save_report
from levelwise.lab.training.stages import Stage, read_record
from levelwise.languages import language_called

_TABLES = {
    "Control": {
        "k_c": "K-C",
        "k_c_four_or_five": "K-C, 4 or 5 keywords",
        "acc": "ACC",
        "precision": "Precision",
        "recall": "Recall",
        "f1": "F1",
    },
    "Quality": {
        "bleu2": "BLEU-2",
        "bleu4": "BLEU-4",
        "nist2": "NIST-2",
        "nist4": "NIST-4",
        "meteor": "METEOR",
        "perplexity": "Perplexity",
        "fluency": "Fluency, 1 to 3",
    },
    "Diversity": {
        "distinct1": "Distinct-1",
        "distinct2": "Distinct-2",
        "entropy2": "Entropy-2",
        "entropy4": "Entropy-4",
        "copied": "Copied from training, %",
    },
}


def write_report(recipe: Recipe, runs: Sequence[Run], stages: Sequence[Stage]) -> Path:
    out, review = runs[0].out, review_figures(runs)
    systems: dict[str, Any] = {}
    data = {}
    for run in runs:
        systems |= json.loads((out / run.stage_name("scores") / SCORES).read_bytes())
        data[run.language] = read_record(out / run.stage_name("data"))["figures"]
        plot_distributions(data[run.language], out / f"{run.language}-{PLOT}")
    for name, fluency in (review.pop("fluency") if review else {}).items():
        systems[name]["fluency"] = fluency
    write_file(out / CASES, case_studies(runs))
    figures = {
        **describe_run(recipe, stages, out),
        "systems": systems,
        "data": data,
        "review": review,
    }
    return save_report(out, figures, _page(figures))


def _page(figures: Mapping[str, Any]) -> Iterator[str]:
    yield "# Lexical complexity controlled sentence generation"
    yield from opening(figures, "Our reading of Nie et al. 2023", "sentences", "test requests")
    yield f"Every figure is ours. [The case studies]({CASES}) show sentences in colour."
    if review := figures["review"]:
        yield (
            f"Fluency was read blind, on {review['requests']} requests of each language. "
            f"{plain(review['rated_by'])}. "
            f"Planted faults caught: {review['caught']} of {PLANTED}."
        )
    else:
        yield f"Fluency: {NOT_RATED}"
    for language in figures["data"]:
        yield from _language(figures, language)


def _language(figures: Mapping[str, Any], language: str) -> Iterator[str]:
    yield f"## {language_called(language).name}"
    yield from describe_in_markdown(figures["data"][language], f"{language}-{PLOT}")
    systems = {name: own for name, own in figures["systems"].items() if name.startswith(language)}
    for title, columns in _TABLES.items():
        yield f"### {title}"
        rows = (
            [name, *(cell(own.get(metric)) for metric in columns)] for name, own in systems.items()
        )
        yield table(("System", *columns.values()), rows)
