"""FairytaleQA's why and how questions whose answers are spans, in SQuAD's form and marked hard.

python -m levelwise.lab.questions.fairytales DATA_DIR/fairytaleqa/train.jsonl.gz OUT.jsonl
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex
import typer

from levelwise.core.writing import write_file
from levelwise.lab.data.corpora import read_records

# `How did she feel?` is answered by one word, and teaches a formula.
_WHY_OR_HOW = regex.compile(r"Why\b|How (?!many|much|long|old|often|far|.*\bfe(?:el|lt)\b)")
_ANSWERS = [f"answer{number}" for number in range(1, 7)]
_MOST_WORDS = 20


def paragraphs(story: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for section in story["sections"]:
        context = " ".join(section["text"].split())
        qas = [
            {"question": qa["question"], "answers": [answer], "difficulty": "hard"}
            for qa in story["questions"]
            if qa["cor_section"].strip() == section["section"] and _WHY_OR_HOW.match(qa["question"])
            if qa["ex-or-im1"] == "explicit" and (answer := _span(qa, context))
        ]
        if qas:
            yield {"title": story["story"], "context": context, "qas": qas}


def _span(qa: dict[str, str], context: str) -> dict[str, Any] | None:
    """The first of the answers that stands in the section, and only once."""
    for name in _ANSWERS:
        words = (qa.get(name) or "").strip(" .").split()
        pattern = rf"(?i)\b{regex.escape(' '.join(words))}\b"
        found = list(regex.finditer(pattern, context)) if 0 < len(words) <= _MOST_WORDS else []
        if len(found) == 1:
            return {"text": found[0][0], "answer_start": found[0].start()}
    return None


def main(stories: Path, out: Path) -> None:
    lines = (json.dumps(own) + "\n" for story in read_records(stories) for own in paragraphs(story))
    write_file(out, "".join(lines))


if __name__ == "__main__":
    typer.run(main)
