"""On SQuAD dev: the quick writer's first proposal, the difficulty score, and users' own answers."""

import random
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import typer

from benchmarks.judge import judge
from benchmarks.prompted import prompt_for, prompted
from benchmarks.record import correlation, save, share
from benchmarks.rows import Row, extend_rows
from levelwise import write_questions
from levelwise.core.results import Difficulty
from levelwise.lab.data.corpora import is_for_tuning
from levelwise.lab.gao.data.corpus import read_corpus
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.labels import read_labels
from levelwise.lab.gao.readers.answer_scores import exact_match
from levelwise.lab.measures.intervals import percent
from levelwise.lab.measures.overlap import overlap_scores
from levelwise.lab.questions.difficulty import describe, share_missed
from levelwise.languages.text import Text
from levelwise.questions.answer import answer_at
from levelwise.questions.difficulty.model import DIFFICULTY
from levelwise.questions.writers.quick.phrasing import usual_opening
from levelwise.questions.writers.quick.writer import QuickWriter

app = typer.Typer()


def sample(data: Path, count: int) -> list[Item]:
    items = [item for item in read_corpus(data).dev if not is_for_tuning(item.title)]
    random.Random(0).shuffle(items)
    return items[:count]


def first_proposal(item: Item, model: Path | None = None, difficulty: Difficulty = "easy") -> str:
    """Nothing of the reference is used, not even its label."""
    source = Text(item.context)
    answer = answer_at(source, item.start, item.end)
    return QuickWriter(source, model).write(answer, difficulty, usual_opening(answer))[0][0]


@app.command()
def bleu(data: Path, count: int = 600) -> None:
    items = sample(data, count)
    written = {
        "ours": list(map(first_proposal, items)),
        "prompted": prompted([prompt_for(Text(i.context), i.start, i.end) for i in items]),
    }
    references, titles = [item.question for item in items], [item.title for item in items]
    figures = {name: overlap_scores(own, references, titles) for name, own in written.items()}
    command = f"python -m benchmarks.squad bleu DATA_DIR --count {count}"
    save("bleu", command, {**figures, "of": count})


@app.command()
def difficulty(data: Path, labels: Path) -> None:
    corpus, known = read_corpus(data), read_labels(labels)
    answers = corpus.system_answers
    items = [item for item in corpus.dev if not is_for_tuning(item.title) and item.id in answers]
    described, model = describe(items), DIFFICULTY
    scores = np.array([model.score(*own) for own in described])
    missed = [fmean(not exact_match(a, i.answers) for a in answers[i.id].values()) for i in items]
    by_ours = np.array([share_missed(item, known) for item in items])
    figures = {
        "against_leaderboard": correlation(scores, missed),
        "hints_against_leaderboard": correlation([model.hardness(h) for h, _ in described], missed),
        "fifths": [
            {"score": round(scores[own].mean(), 2), "missed": round(by_ours[own].mean(), 2)}
            for own in np.array_split(scores.argsort(), 5)
        ],
    }
    save("difficulty", "python -m benchmarks.squad difficulty DATA_DIR LABELS", figures)


def pair(item: Item) -> Row:
    def question(name: str) -> str | None:
        result = write_questions(item.context, answers=[(item.start, item.end)], difficulty=name)
        return next((own.question for own in result.questions), None)

    key, easy = item.context[item.start : item.end], question("easy")
    return {"text": item.context, "key": key, "easy": easy, "hard": easy and question("hard")}


@app.command()
def pairs(data: Path, items: Path, count: int = 150) -> None:
    """ITEMS receives a line for each answer. Delete it to start afresh, keep it to resume."""
    given = sample(data, count)
    rows = extend_rows(items, [partial(pair, item) for item in given])
    both = [(row, own) for row, own in zip(rows, given, strict=True) if row["easy"] and row["hard"]]
    easy, hard = (
        [exact_match(judge(row[name], own.context), own.answers) for row, own in both]
        for name in ("easy", "hard")
    )
    figures = {
        "easy": share(sum(bool(row["easy"]) for row in rows), len(rows)),
        "both": share(len(both), len(rows)),
        "judge": {
            "easy": share(sum(easy), len(both)),
            "hard": share(sum(hard), len(both)),
            "gap": percent(np.subtract(easy, hard, dtype=float), [own.title for _, own in both]),
        },
    }
    save("pairs", f"python -m benchmarks.squad pairs DATA_DIR ITEMS --count {count}", figures)


if __name__ == "__main__":
    app()
