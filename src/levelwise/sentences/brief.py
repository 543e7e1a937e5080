"""What a sentence must be: a request, made precise for the writer and the checks."""

from dataclasses import dataclass
from typing import Self

from levelwise.core.errors import InputError, quote
from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import CEFR, RANK
from levelwise.levels.english.vocabulary import Vocabulary
from levelwise.sentences.classroom import is_obscene
from levelwise.sentences.keywords import Keyword, parse_keywords

# The most words at each level, when the request sets no length.
_USUAL_LONGEST = (12, 14, 16, 18, 20, 20)
_USUAL_SHORTEST = 5


@dataclass(frozen=True)
class Brief:
    keywords: tuple[Keyword, ...]
    vocabulary: Vocabulary
    allowed_levels: frozenset[str]
    required_levels: tuple[str, ...]
    allows_estimates: bool
    fewest_words: int
    most_words: int
    syntax: str | None

    @classmethod
    def for_request(cls, request: SentenceRequest) -> Self:
        keywords = parse_keywords(request.keywords)
        for keyword in keywords:
            if any(map(is_obscene, keyword.text.split())):
                raise InputError(
                    f"The keyword {quote(keyword.text)} is unfit for a classroom. Choose another."
                )
        ceiling = max((RANK[level] for level in request.named_levels), default=len(CEFR) - 1)
        keyword_words = sum(keyword.size for keyword in keywords)
        usual_longest = _USUAL_LONGEST[ceiling] + 2 * (keyword_words - 1)
        fewest, most = request.length or (_USUAL_SHORTEST, min(usual_longest, 30 + keyword_words))
        if keyword_words > most:
            raise InputError(
                f"The keywords take {keyword_words} words, but the length allows {most}. "
                "Allow more words, or give fewer keywords."
            )
        return cls(
            keywords=tuple(keywords),
            vocabulary=Vocabulary.for_request(request),
            allowed_levels=frozenset(
                [CEFR[0], *request.levels] if request.levels else CEFR[: ceiling + 1]
            ),
            required_levels=tuple(sorted(set(request.levels or ()))),
            allows_estimates=bool(request.named_levels) and ceiling >= RANK["C1"],
            fewest_words=fewest,
            most_words=most,
            syntax=request.syntax,
        )

    def allows(self, level: str, *, estimated: bool, known: bool) -> bool:
        return known or (level in self.allowed_levels and (self.allows_estimates or not estimated))
