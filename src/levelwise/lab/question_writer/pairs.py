"""The model-written pairs of an easy and a hard question, put back beside their passages.

python -m levelwise.lab.question_writer.pairs DATA_DIR datasets/question-pairs OUT.jsonl
"""

import csv
import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import typer

from levelwise.lab.corpora import read_records, text_key
from levelwise.lab.questions.labels import DIFFICULTIES
from levelwise.text.files import write_file


class Titled(NamedTuple):
    title: str
    context: str


def passages(data: Path, folder: Path) -> Iterator[Titled]:
    """All that a pair may be about."""
    for paragraph in read_records(data / "squad" / "train.jsonl.gz"):
        yield Titled(paragraph["title"], paragraph["context"])
    for story in read_records(data / "fairytaleqa" / "train.jsonl.gz"):
        for section in story["sections"]:
            yield Titled(story["story"], " ".join(section["text"].split()))
    for line in (folder / "texts.jsonl").read_bytes().splitlines():
        yield Titled(**json.loads(line))


def paragraphs(data: Path, folder: Path) -> Iterator[dict[str, Any]]:
    """In SQuAD's form."""
    known = {text_key(passage.context): passage for passage in passages(data, folder)}
    with (folder / "questions.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, dialect="excel-tab"))
    for key, own in groupby(rows, lambda row: row["passage"]):
        title, context = known[key]
        qas = [
            {"question": row[difficulty], "answers": [answer], "difficulty": difficulty}
            for row in own
            for start, end in [(int(row["start"]), int(row["end"]))]
            for answer in [{"text": context[start:end], "answer_start": start}]
            for difficulty in DIFFICULTIES
            if row[difficulty]
        ]
        if qas:
            yield {"title": title, "context": context, "qas": qas}


def main(data: Path, folder: Path, out: Path) -> None:
    write_file(out, "".join(json.dumps(own) + "\n" for own in paragraphs(data, folder)))


if __name__ == "__main__":
    typer.run(main)
