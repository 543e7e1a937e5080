"""Ten questions from each of thirty OneStop articles."""

import random
import time
from pathlib import Path
from statistics import median

import numpy as np
import typer
from rich.progress import track

from benchmarks.articles import onestop
from benchmarks.record import correlation, save, share
from levelwise import Questions, write_questions
from levelwise.core.requests import QuestionRequest
from levelwise.lab.question_difficulty import read_items
from levelwise.questions.checks import checks_for
from levelwise.questions.difficulty import score_features
from levelwise.questions.draft import analyse
from levelwise.questions.picking import pick_answers
from levelwise.questions.source import Source
from levelwise.questions.writer import QuestionWriter

COUNT = 10
VERSIONS = ("ele", "adv")  # The intermediate texts lost their apostrophes upstream.


def is_complete(result: Questions) -> bool:
    items, text = result.questions, result.text
    return (
        len({item.question.lower() for item in items}) == COUNT
        and {3 * item.answer_start // len(text) for item in items} == {0, 1, 2}
        and all(text[item.answer_start : item.answer_end] == item.answer for item in items)
    )


def first_proposals_pass(text: str) -> list[bool]:
    """For the best answer in each third of the text, whether the writer's first try passes."""
    source = Source(text)
    answers = [part[0] for part in pick_answers(source, 3, random.Random(0)) if part]
    proposals = QuestionWriter(source).propose(answers, effort=0)
    drafts = [analyse(source, *next(p for p in proposals if p.answer == a)) for a in answers]
    checks = checks_for(QuestionRequest.parse(text=text), source)
    return [not any(check([draft])[0] for check in checks) for draft in drafts]


def main(data: Path, items: Path, articles: int = 30, tuning: bool = False) -> None:
    """ITEMS receives each article's result, a line each."""
    chosen = random.Random(0).sample(list(onestop(data, tuning=tuning).values()), articles)
    texts = [article[VERSIONS[index % 2]] for index, article in enumerate(chosen)]
    results, seconds, firsts = [], [], []
    with items.open("w", encoding="utf-8") as file:
        for text in track(texts, "Writing questions"):
            started = time.perf_counter()
            results.append(write_questions(text, count=COUNT))
            seconds.append(time.perf_counter() - started)
            print(results[-1].model_dump_json(), file=file, flush=True)
            firsts += first_proposals_pass(text)
    questions = [item for result in results for item in result.questions]
    squad = list(read_items(data, tuning=tuning))
    figures = {
        "complete_quizzes": share(sum(map(is_complete, results)), len(results)),
        "hard_delivered": share(
            sum(item.difficulty == "hard" for item in questions), len(results) * COUNT // 2
        ),
        "first_proposal_passes": share(sum(firsts), len(firsts)),
        "median_seconds": round(median(seconds), 1),
        "median_words": int(np.median([len(text.split()) for text in texts])),
        "difficulty_score_against_misses": correlation(
            [score_features(item.features) for item in squad], [item.missed for item in squad]
        ),
    }
    if tuning:
        print(figures)
    else:
        save("questions", "python -m benchmarks.questions DATA_DIR questions.jsonl", figures)


if __name__ == "__main__":
    typer.run(main)
