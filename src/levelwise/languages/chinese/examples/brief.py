"""What a Chinese sentence must be: a request, made precise for the writer and the checks."""

from dataclasses import dataclass
from typing import Self

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.limits import MAX_KEYWORD_HANZI
from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import HSK
from levelwise.languages.chinese.classroom import is_obscene
from levelwise.languages.chinese.script import is_traditional, simplified
from levelwise.languages.chinese.vocabulary import Vocabulary
from levelwise.languages.examples.bounds import Bounds, bounds_for
from levelwise.languages.examples.keywords import split_part

_KEYWORD = regex.compile(r"(?=.*\p{Han})[\p{Han}A-Za-z\d]+")


@dataclass(frozen=True)
class Brief(Bounds):
    keywords: tuple[str, ...]
    """In simplified characters."""
    typed: tuple[str, ...]
    parts: tuple[str | None, ...]
    """Each one's part of speech, if the user fixed one."""
    is_traditional: bool
    vocabulary: Vocabulary

    @classmethod
    def for_request(cls, request: SentenceRequest) -> Self:
        given = [(_checked(word), part) for word, part in map(split_part, request.keywords)]
        typed = {simplified(word): word for word, _ in given}
        parts = {simplified(word): part for word, part in given}
        vocabulary = Vocabulary.for_request(request)
        size = sum(len(vocabulary.segmenter.words(keyword)) for keyword in typed)
        return cls(
            **vars(bounds_for(request, HSK, size, HSK[-1])),
            keywords=tuple(typed),
            typed=tuple(typed.values()),
            parts=tuple(parts.values()),
            is_traditional=is_traditional("".join(typed.values())),
            vocabulary=vocabulary,
        )


def _checked(typed: str) -> str:
    word = "".join(typed.split())
    if len(word) > MAX_KEYWORD_HANZI:
        fault = f"is too long. Keep it within {MAX_KEYWORD_HANZI} characters."
    elif not _KEYWORD.fullmatch(word):
        fault = "is not a Chinese word or phrase. Write it in characters, with no punctuation."
    elif is_obscene(simplified(word)):
        fault = "is unfit for a classroom. Choose another."
    else:
        return word
    raise InputError(f"The keyword {quote(typed)} {fault}")
