"""The model-written pairs of an easy and a hard question, put back beside their passages.

python -m levelwise.lab.questions.pairs DATA_DIR datasets/question-pairs OUT.jsonl
"""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import typer

from levelwise.core.writing import write_file
from levelwise.lab.data.corpora import read_records, text_key
from levelwise.lab.gao.labels import DIFFICULTIES, Difficulty


class Titled(NamedTuple):
    title: str
    context: str


class Pair(NamedTuple):
    passage: Titled
    start: int
    end: int
    questions: dict[Difficulty, str]
    """Empty where the answer was not worth asking for."""


def _passages(data: Path, folder: Path) -> Iterator[Titled]:
    """All that a pair may be about."""
    for paragraph in read_records(data / "squad" / "train.jsonl.gz"):
        yield Titled(paragraph["title"], paragraph["context"])
    for story in read_records(data / "fairytaleqa" / "train.jsonl.gz"):
        for section in story["sections"]:
            yield Titled(story["story"], " ".join(section["text"].split()))
    for line in (folder / "texts.jsonl").read_bytes().splitlines():
        yield Titled(**json.loads(line))


def read_pairs(data: Path, folder: Path) -> list[Pair]:
    known = {text_key(passage.context): passage for passage in _passages(data, folder)}
    with (folder / "questions.tsv").open(encoding="utf-8", newline="") as file:
        return [
            Pair(known[row["passage"]], int(row["start"]), int(row["end"]), questions)
            for row in csv.DictReader(file, dialect="excel-tab")
            for questions in [{name: row[name] for name in DIFFICULTIES if row[name]}]
        ]


def paragraphs(pairs: Iterable[Pair]) -> Iterator[dict[str, Any]]:
    """In SQuAD's form."""
    for (title, context), own in groupby(pairs, lambda pair: pair.passage):
        qas = [
            {"question": question, "answers": [answer], "difficulty": difficulty}
            for _, start, end, questions in own
            for answer in [{"text": context[start:end], "answer_start": start}]
            for difficulty, question in questions.items()
        ]
        if qas:
            yield {"title": title, "context": context, "qas": qas}


def main(data: Path, folder: Path, out: Path) -> None:
    write_file(out, "".join(json.dumps(own) + "\n" for own in paragraphs(read_pairs(data, folder))))


if __name__ == "__main__":
    typer.run(main)
