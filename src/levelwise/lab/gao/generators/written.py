"""Generated questions on disk. A word of the sentence is stored as its place there, such as @3,
so that the file holds none of the data's text."""

from collections.abc import Sequence
from pathlib import Path

from levelwise.lab.gao.data.words import join_words
from levelwise.lab.gao.generators.prompts import Prompt
from levelwise.lab.training.rows import read_rows, write_rows

QUESTIONS = "questions.tsv.gz"


def as_question(words: Sequence[str]) -> str:
    text = join_words(words)
    return text[:1].upper() + text[1:]


def write_written(path: Path, prompts: Sequence[Prompt], *columns: Sequence[list[str]]) -> None:
    rows = (
        [_with_places(words, prompt) for words in questions]
        for prompt, *questions in zip(prompts, *columns, strict=True)
    )
    write_rows(path, ("as_labelled", "flipped"), rows)


def read_written(path: Path, prompts: Sequence[Prompt]) -> list[list[str]]:
    return [
        [_without_places(cell, prompt) for cell, prompt in zip(column, prompts, strict=True)]
        for column in zip(*read_rows(path), strict=True)
    ]


def _with_places(words: Sequence[str], prompt: Prompt) -> str:
    return " ".join(f"@{prompt.words.index(w)}" if w in prompt.words else w for w in words)


def _without_places(cell: str, prompt: Prompt) -> str:
    # An @ in a text is always a word by itself.
    words = cell.split(" ")
    return as_question([prompt.words[int(w[1:])] if w[0] == "@" != w else w for w in words])
