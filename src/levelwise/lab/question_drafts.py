"""Draw questions that pass the checks, from the tuning articles and the training stories.

python -m levelwise.lab.question_drafts DATA_DIR OUT.tsv

A reviewer then fills in `faults`, and `question_usability` learns from them.
"""

import csv
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from joblib import Parallel, delayed

from levelwise.core.requests import QuestionRequest
from levelwise.lab.corpora import is_for_tuning, read_records, text_key
from levelwise.lab.questions.labels import DIFFICULTIES
from levelwise.questions.checks import checks_for
from levelwise.questions.draft import Draft, analyse
from levelwise.questions.picking import pick_answers
from levelwise.questions.source import Source
from levelwise.questions.writer import QuestionWriter
from levelwise.runtime.threads import thread_count

MEASURES = ("fluency", "margin", "rival_margin", "implied", "surprise")
_PARTS, _ANSWERS_PER_PART = 10, 2
_DRAFTS_PER_ASK = 2
_SECTIONS = 5


def tuning_texts(data: Path) -> list[str]:
    """In a fixed order: three articles, then a story's opening, and so on."""
    rng = random.Random(0)
    levels: dict[str, dict[str, str]] = {}
    for record in read_records(data / "onestop" / "texts.jsonl.gz"):
        if is_for_tuning(record["title"]):
            levels.setdefault(record["title"], {})[record["level"]] = record["text"]
    articles = rng.sample(sorted(levels), len(levels))
    texts = [levels[title][("ele", "adv")[at % 2]] for at, title in enumerate(articles)]
    stories = read_records(data / "fairytaleqa" / "train.jsonl.gz")
    for at, story in enumerate(rng.sample(stories, len(texts) // 3)):
        texts.insert(4 * at + 3, "\n\n".join(own["text"] for own in story["sections"][:_SECTIONS]))
    return texts


def _passing(text: str) -> list[Draft]:
    source = Source(text)
    answers = [own for part in pick_answers(source, _PARTS, 0) for own in part[:_ANSWERS_PER_PART]]
    asks = [(answer, difficulty) for answer in answers for difficulty in DIFFICULTIES]
    proposals = {own[:2]: own for own in QuestionWriter(source).propose(asks, effort=0)}
    drafts = [analyse(source, *proposal) for proposal in proposals.values()]
    for check in checks_for(QuestionRequest.parse(text=text), source):
        drafts = [own for own, why in zip(drafts, check(drafts), strict=True) if not why]
    return drafts


def _rows(text: str) -> list[list[object]]:
    def some(drafts: list[Draft]) -> Iterator[Draft]:
        taken: Counter[object] = Counter()
        for draft in random.Random(text).sample(drafts, len(drafts)):
            taken[draft.answer, draft.difficulty] += 1
            if taken[draft.answer, draft.difficulty] <= _DRAFTS_PER_ASK:
                yield draft

    return [
        [text_key(text), draft.answer.start, draft.answer.end, draft.question, *measures, ""]
        for draft in sorted(some(_passing(text)), key=lambda own: own.answer.start)
        for measures in [[round(getattr(draft, name), 4) for name in MEASURES]]
    ]


def main(data: Path, out: Path, texts: int = 48) -> None:
    tasks = (delayed(_rows)(text) for text in tuning_texts(data)[:texts])
    with out.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, dialect="excel-tab", lineterminator="\n")
        table.writerow(["text", "start", "end", "question", *MEASURES, "faults"])
        for rows in Parallel(thread_count(), return_as="generator")(tasks):
            table.writerows(rows)
            file.flush()


if __name__ == "__main__":
    typer.run(main)
