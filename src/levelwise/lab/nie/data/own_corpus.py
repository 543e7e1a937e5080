"""The paper's construction on a user's own corpus and word list."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.core.writing import write_file
from levelwise.lab.nie.data.corpus import Text, read_texts
from levelwise.lab.nie.data.dataset import Dataset, build_dataset, write_dataset
from levelwise.lab.nie.data.description import (
    PLOT,
    describe,
    describe_in_markdown,
    plot_distributions,
)
from levelwise.lab.nie.lexis import LEXES, Levels, lexis_for
from levelwise.lab.nie.recipes import CPU, Code
from levelwise.languages.detection import language_for
from levelwise.languages.lists.files import read_word_list
from levelwise.languages.requests import Request


class Corpus(NamedTuple):
    texts: list[Text]
    language: Code
    levels: Levels


def read_corpus(paths: Sequence[Path], lang: str | None, word_list: Path | None) -> Corpus:
    request = Request.parse(lang=lang, word_list=word_list and read_word_list(word_list))
    texts = read_texts(paths)
    language = language_for(request.language, texts[0].content)
    if language.code not in LEXES:
        raise InputError(f"The lab has no {language.name}. Give --lang {' or '.join(LEXES)}.")
    return Corpus(texts, language.code, tuple((request.word_list or {}).items()))


def make_dataset(
    paths: Sequence[Path], lang: str | None, word_list: Path | None, out: Path
) -> Dataset:
    texts, language, levels = read_corpus(paths, lang, word_list)
    lexis = lexis_for(language, levels)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error.strerror}. Name another folder.") from None
    dataset, dropped = build_dataset(texts, lexis, CPU.held_out)
    description = describe(dataset, dropped, lexis)
    write_dataset(dataset, out)
    plot_distributions(description, out / PLOT)
    write_file(out / "report.md", "\n\n".join(describe_in_markdown(description, PLOT)) + "\n")
    return dataset
