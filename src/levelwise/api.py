"""The public functions. They read paths; everything below them takes contents."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress
from levelwise.core.requests import ProfileRequest, QuestionRequest, SentenceRequest
from levelwise.core.results import Profile, Questions, Sentences

TextOrPath = str | os.PathLike[str]
Words = TextOrPath | Iterable[str]
WordLevels = Words | Mapping[str, str]


def profile_text(
    text: TextOrPath,
    *,
    lang: str | None = None,
    level: str | None = None,
    word_list: WordLevels | None = None,
    known: Words | None = None,
    hsk: str | None = None,
) -> Profile:
    """Find the level of every word in a text, and of the text.

    Args:
        text: The text itself, or a `Path` to a text, Markdown, DOCX or PDF file.
        lang: `en` or `zh`. By default it follows from the level, else from the script.
        level: The class's level. Words over it are listed in `above`.
        word_list: Replaces the built-in levels: a file, a mapping of word to level, or words.
        known: Extra words that the class knows: a file, or the words.
        hsk: Which Chinese list: `2021`, the default, `2025` or `2.0`.
    """
    from levelwise.levels.profile import build_profile

    request = ProfileRequest.parse(
        text=_text(text),
        lang=lang,
        level=level,
        word_list=_levels(word_list),
        known=_known(known),
        hsk=hsk,
    )
    return build_profile(request)


def write_questions(
    text: TextOrPath,
    *,
    count: int = 10,
    difficulty: str = "mixed",
    answers: Iterable[str | tuple[int, int]] | None = None,
    level: str | None = None,
    kind: str = "short",
    word_list: WordLevels | None = None,
    known: Words | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Questions:
    """Write checked comprehension questions about an English text.

    Args:
        text: The text itself, or a `Path` to a text, Markdown, DOCX or PDF file.
        count: How many questions. Ignored when `answers` is given.
        difficulty: `easy`, `hard`, or `mixed` for half of each.
        answers: What to ask about, as `(start, end)` offsets or as words of the text.
        level: A ceiling on the words that the text itself does not use.
        kind: `short`, for questions whose answer is a span of the text.
        word_list: As for `profile_text`.
        known: As for `profile_text`.
        seed: Another seed gives another set.
        progress: Called with the number of questions made so far and the number wanted.
    """
    from levelwise.questions.job import build_questions

    request = QuestionRequest.parse(
        text=_text(text),
        count=count,
        difficulty=difficulty,
        answers=[answers] if isinstance(answers, str) else answers,
        level=level,
        kind=kind,
        word_list=_levels(word_list),
        known=_known(known),
        seed=seed,
    )
    return build_questions(request, progress)


def write_sentences(
    keywords: str | Iterable[str],
    *,
    level: str | None = None,
    levels: str | Iterable[str] | None = None,
    lang: str | None = None,
    count: int = 3,
    length: tuple[int, int] | None = None,
    syntax: str | None = None,
    word_list: WordLevels | None = None,
    known: Words | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Sentences:
    """Write checked example sentences, each of which uses all of the keywords.

    Args:
        keywords: One to five words or phrases. `book:verb` fixes the part of speech.
        level: A ceiling on every word but the keywords, numbers and one common name.
        levels: Instead of `level`: only words of these levels or of A1, and some of each.
        lang: `en`. By default it follows from the level.
        count: How many sentences.
        length: The fewest and the most words.
        syntax: `simple` for one clause, `complex` for a subordinate clause.
        word_list: As for `profile_text`.
        known: As for `profile_text`.
        seed: Another seed gives other sentences.
        progress: Called with the number of sentences made so far and the number wanted.
    """
    from levelwise.sentences.job import build_sentences

    request = SentenceRequest.parse(
        keywords=_comma_separated(keywords),
        level=level,
        levels=_comma_separated(levels),
        lang=lang,
        count=count,
        length=length,
        syntax=syntax,
        word_list=_levels(word_list),
        known=_known(known),
        seed=seed,
    )
    return build_sentences(request, progress)


def _text(text: TextOrPath) -> str:
    from levelwise.text.documents import read_document

    return read_document(Path(text)) if isinstance(text, os.PathLike) else text


def _levels(word_list: WordLevels | None) -> object:
    from levelwise.levels.list_files import lowest_level, read_word_list

    if isinstance(word_list, str | os.PathLike):
        return read_word_list(Path(word_list))
    if isinstance(word_list, Mapping) or not isinstance(word_list, Iterable):
        return word_list
    words = list(word_list)
    if not all(isinstance(word, str) for word in words):
        raise InputError("word_list holds more than words. Give levels as a dict of word to level.")
    return dict.fromkeys(words, lowest_level(words))


def _known(known: Words | None) -> object:
    from levelwise.levels.list_files import read_known

    return read_known(Path(known)) if isinstance(known, str | os.PathLike) else known


def _comma_separated(value: str | Iterable[str] | None) -> Iterable[str] | None:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value
