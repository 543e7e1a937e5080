"""A corpus's sentences: from files with a sentence a line, or from any document."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from levelwise.core.errors import InputError
from levelwise.documents.reading import read_document
from levelwise.lab.data.corpora import read_text
from levelwise.languages.splitting.sentences import split_sentences

_DOCUMENTS = (".md", ".markdown", ".docx", ".pdf")
_SPEAKER = regex.compile(
    r"(?m)^[ \t]*(?:\p{Lu}[\w.]*(?: \p{Lu}\w*)?|\p{Han}{1,4})[ \t]*[:：][ \t]*(?!\d)"
)
_FINISHED_LINE = regex.compile(r"(?<=[.?!。？！][\"”]?)[ \t]*\n")
_FURTHER_COLUMNS = regex.compile(r"(?<=\S) *\t.*")


class Text(NamedTuple):
    name: str
    content: str


def read_texts(paths: Sequence[Path]) -> list[Text]:
    """A folder stands for the files in it."""
    files = [
        file
        for path in paths
        for file in (sorted(path.glob("[!.]*")) if path.is_dir() else [path])
        if not file.is_dir()
    ]
    if not files:
        raise InputError(f"{paths[0]} has no files. Name the corpus's files, or their folder.")
    return [
        Text(file.name, (read_document if file.suffix.lower() in _DOCUMENTS else read_text)(file))
        for file in files
    ]


def sentences_in(text: Text) -> Iterator[str]:
    """Without speakers' names, and without the credits that follow a tab."""
    content = _SPEAKER.sub("\n", _FURTHER_COLUMNS.sub("", text.content))
    content = _FINISHED_LINE.sub("\n\n", content)
    return (content[sentence.start : sentence.end] for sentence in split_sentences(content))
