"""Figures on the readers, and on the labels that they gave."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from levelwise.lab.data.corpora import is_for_tuning
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.data.words import split_words
from levelwise.lab.gao.generators.prompts import prompt_for
from levelwise.lab.gao.labels import DIFFICULTIES, Labelled, with_labels
from levelwise.lab.gao.readers.answer_scores import exact_match
from levelwise.lab.gao.readers.readings import read_readings
from levelwise.lab.gao.recipes import READERS
from levelwise.lab.gao.report.sets import by_set
from levelwise.lab.gao.stages.judging import judge_stage_name
from levelwise.lab.gao.stages.labelling import DEV_READINGS, reader_stage_name
from levelwise.lab.gao.stages.run import Run
from levelwise.lab.measures.intervals import Estimate, percent


def reader_figures(run: Run) -> dict[str, dict[str, Estimate]]:
    folds = range(run.recipe.folds)
    names = [reader_stage_name(kind, fold) for fold in folds for kind in READERS]
    figures = {}
    for name in (*names, *map(judge_stage_name, READERS)):
        read = zip(read_readings(run.out / name / DEV_READINGS), run.corpus.dev, strict=True)
        pairs = [(reading, item) for reading, item in read if _is_reported(item)]
        articles = [item.title for _, item in pairs]
        if pairs:
            figures[name] = {
                "exact_match": percent([r.is_right(item) for r, item in pairs], articles),
                "f1": percent([r.f1(item) for r, item in pairs], articles),
            }
    return figures


def label_figures(run: Run) -> dict[str, Any]:
    parts = {**run.split._asdict(), "total": run.corpus.train, "dev": run.corpus.dev}
    labelled = with_labels(run.corpus.train, run.labels)
    distances = [word_distances(item) for item in labelled]
    return {
        "counts": {name: _count(run, part) for name, part in parts.items()},
        "reported_dev_questions": sum(map(_is_reported, run.corpus.dev)),
        "proximity": {
            "question_words": by_set(labelled, [asked for asked, _ in distances]),
            "sentence_words": by_set(labelled, [every for _, every in distances]),
        },
        "missed_by_leaderboard": _leaderboard(run),
    }


def word_distances(labelled: Labelled) -> tuple[list[int], list[int]]:
    """From the answer to the sentence's non-stop words: those that the question has, and all.

    A question's word counts once, at the place nearest to the answer.
    """
    prompt = prompt_for(labelled)
    content = [
        (word, distance)
        for word, distance in zip(map(str.lower, prompt.words), prompt.distances, strict=True)
        if distance and word[0].isalnum() and word not in ENGLISH_STOP_WORDS
    ]
    nearest = dict(sorted(content, key=lambda pair: -pair[1]))
    asked = set(split_words(labelled.item.question.lower()))
    return [d for word, d in nearest.items() if word in asked], [d for _, d in content]


def _is_reported(item: Item) -> bool:
    return not is_for_tuning(item.title)


def _count(run: Run, items: Sequence[Item]) -> dict[str, int]:
    counts = Counter(labelled.difficulty for labelled in with_labels(items, run.labels))
    return {**{name: counts[name] for name in DIFFICULTIES}, "dropped": len(items) - counts.total()}


def _leaderboard(run: Run) -> dict[str, dict[str, Estimate]]:
    """The share of answers that each system misses, and that all of them do together."""
    answers = run.corpus.system_answers
    answered = (item for item in run.corpus.dev if _is_reported(item) and item.id in answers)
    items = with_labels(answered, run.labels)
    misses = [
        {name: not exact_match(given, item.answers) for name, given in answers[item.id].items()}
        for item, _ in items
    ]
    if not misses:
        return {}
    each = {name: by_set(items, [[own[name]] for own in misses], 100) for name in misses[0]}
    return {**each, "All systems": by_set(items, [list(own.values()) for own in misses], 100)}
