"""What an English sentence must be: a request, made precise for the writer and the checks."""

from dataclasses import dataclass
from typing import Self

from levelwise.core.errors import InputError, quote
from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import CEFR
from levelwise.languages.english.classroom import is_obscene
from levelwise.languages.english.examples.keywords import Keyword, parse_keywords
from levelwise.languages.english.vocabulary import Vocabulary
from levelwise.languages.examples.bounds import Bounds, bounds_for


@dataclass(frozen=True)
class Brief(Bounds):
    keywords: tuple[Keyword, ...]
    vocabulary: Vocabulary

    @classmethod
    def for_request(cls, request: SentenceRequest) -> Self:
        keywords = parse_keywords(request.keywords)
        for keyword in keywords:
            if any(map(is_obscene, keyword.text.split())):
                raise InputError(
                    f"The keyword {quote(keyword.text)} is unfit for a classroom. Choose another."
                )
        bounds = bounds_for(request, CEFR, sum(keyword.size for keyword in keywords), "C1")
        vocabulary = Vocabulary.for_request(request)
        return cls(**vars(bounds), keywords=tuple(keywords), vocabulary=vocabulary)
