"""The figures as a Markdown page."""

from collections.abc import Iterator, Mapping
from typing import Any

from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.labels import DIFFICULTIES
from levelwise.lab.gao.recipes import READERS
from levelwise.lab.gao.report import paper
from levelwise.lab.gao.report.plot import PLOT
from levelwise.lab.reporting.markdown import cell, plain, table
from levelwise.lab.reporting.ratings import NOT_RATED, PLANTED
from levelwise.lab.reporting.reports import opening

Figures = Mapping[str, Any]
_SETS = {"easy": "Easy", "hard": "Hard", "all": "All", "hard_minus_easy": "Hard less easy"}


def render(figures: Figures) -> Iterator[str]:
    sections = (_opening, _readers, _labels, _quality, _control, _review, _examples)
    return (block for section in sections for block in section(figures))


def _opening(figures: Figures) -> Iterator[str]:
    yield "# Difficulty controllable generation of reading comprehension questions"
    yield from opening(figures, "Gao et al. 2019", "questions", "articles")
    yield "*The paper's figures are in italics.* Its labels and split are not ours."


def _readers(figures: Figures) -> Iterator[str]:
    yield "## Readers"
    count = figures["labels"]["reported_dev_questions"]
    yield f"On {count:,} dev questions that nothing was tuned on."
    rows = figures["readers"].items()
    yield table(
        ("Reader", "Exact match", "F1"),
        ((name, cell(own["exact_match"]), cell(own["f1"])) for name, own in rows),
    )


def _labels(figures: Figures) -> Iterator[str]:
    labels = figures["labels"]
    yield "## Labels"
    yield "Model-labelled: easy when both readers are exactly right, hard when both are wrong."
    yield table(
        ("Part", "Easy", "Hard", "Dropped"),
        (
            [part, *(_count(n, paper.COUNTS.get(part, {}).get(name)) for name, n in counts.items())]
            for part, counts in labels["counts"].items()
        ),
    )
    yield "### Proximity"
    yield "Mean distance in words from the answer to the non-stop words of its sentence."
    titles = {"question_words": "Those in the question", "sentence_words": "All of them"}
    yield table(
        ("Words", *_SETS.values()),
        (
            [titles[name], *(cell(own.get(s), paper.PROXIMITY[name].get(s)) for s in _SETS)]
            for name, own in labels["proximity"].items()
        ),
    )
    yield "### Against the leaderboard"
    if missed := labels["missed_by_leaderboard"]:
        yield "The percentage of our labelled dev questions that other people's systems miss."
        yield table(
            ("System", *_SETS.values()),
            ([plain(name), *(cell(own.get(s)) for s in _SETS)] for name, own in missed.items()),
        )
    else:
        yield "Not measured: the data has no `dev-system-answers.jsonl.gz`."


def _count(ours: int, theirs: int | None) -> str:
    return f"{ours:,}" if theirs is None else f"{ours:,} *{theirs:,}*"


def _compare(ours: Figures, theirs: Figures, columns: Mapping[str, str]) -> str:
    """A row for each system that has any of the columns' metrics."""
    rows = (
        [name, *(cell(own.get(metric), theirs.get(name, {}).get(metric)) for metric in columns)]
        for name, own in ours.items()
        if own.keys() & columns
    )
    return table(("System", *columns.values()), rows)


def _quality(figures: Figures) -> Iterator[str]:
    systems = figures["systems"]
    yield "## Quality"
    yield "On the test articles, each input with its own label, against its one reference."
    yield _compare(systems, paper.SYSTEMS, paper.QUALITY)
    if "meteor" not in systems["Ans"]:
        yield "METEOR was not measured. Install Java and run the command again."
    ours = sorted(VARIANTS, key=lambda name: -systems[name]["bleu4"]["value"])
    theirs = sorted(VARIANTS, key=lambda name: -paper.SYSTEMS[name]["bleu4"])
    yield f"By BLEU-4, from the best: {', '.join(ours)}. *The paper: {', '.join(theirs)}.*"
    yield "### Leaked answers"
    yield f"*The paper finds answer words in its questions at a rate of {paper.LEAK}%.*"
    yield _compare(systems, {}, {"leak": "Questions that hold their whole answer, %"})


def _control(figures: Figures) -> Iterator[str]:
    yield "## Difficulty"
    yield "The judges' scores. The two sets' inputs differ, so no control is needed to score apart."
    for measure, title in (("exact_match", "Exact match"), ("f1", "F1")):
        yield f"### {title}"
        yield _compare(figures["systems"], paper.SYSTEMS, _by_set_and_reader(measure))
    yield "## Flip gap"
    yield "A judge's score when easy is asked for, less its score when hard is, on the same inputs."
    yield f"![Flip gaps, ours and the paper's]({PLOT})"
    for measure, title in (("flip_gap", "Exact match"), ("flip_gap_f1", "F1")):
        both = {f"{measure}_{kind}": f"Both sets, {reader}" for kind, reader in READERS.items()}
        yield f"### {title}"
        yield _compare(figures["systems"], paper.SYSTEMS, _by_set_and_reader(measure) | both)


def _by_set_and_reader(measure: str) -> dict[str, str]:
    return {
        f"{measure}_{kind}_{difficulty}_set": f"{difficulty.title()} set, {reader}"
        for difficulty in DIFFICULTIES
        for kind, reader in READERS.items()
    }


def _review(figures: Figures) -> Iterator[str]:
    yield "## Blind review"
    if not (review := figures["review"]):
        yield NOT_RATED
        return
    yield (
        f"This stands in for the paper's three human raters. Ours: {plain(review['rated_by'])}. "
        f"The rater saw the questions for {review['inputs']} inputs, without their systems or "
        f"labels, and caught {review['caught']} of {PLANTED} planted faults."
    )
    scales = {"difficulty": "Difficulty, 1 to 3", "fluency": "Fluency, 1 to 3"}
    for scale, title in {**scales, "relevance": "Asks for the answer, %"}.items():
        columns = {f"{scale}_{name}_set": f"{name.title()} set" for name in DIFFICULTIES}
        yield f"### {title}"
        yield _compare(
            review["systems"], paper.RATINGS, columns | {f"{scale}_gap": "Hard less easy"}
        )


def _examples(figures: Figures) -> Iterator[str]:
    yield "## One answer, both labels"
    yield "DLPH-GDC, unedited, on sentences that were fixed before it was trained."
    columns = ("sentence", "answer", "easy", "hard")
    yield table(
        [column.title() for column in columns],
        ([plain(example[column]) for column in columns] for example in figures["examples"]),
    )
