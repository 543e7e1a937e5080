"""What a sentence must keep to in any language: levels, length and syntax."""

from collections.abc import Sequence
from dataclasses import dataclass

from levelwise.core.errors import InputError
from levelwise.core.results import Word
from levelwise.languages.levels import rank_of
from levelwise.languages.requests import SentenceRequest

# The most words at each level, when the request sets no length.
_USUAL_LONGEST = (12, 14, 16, 18, 20, 20, 20)
_USUAL_SHORTEST = 5


@dataclass(frozen=True)
class Bounds:
    top_level: str | None
    """None where only a word list was given."""
    allowed_levels: frozenset[str]
    required_levels: tuple[str, ...]
    allows_estimates: bool
    fewest_words: int
    most_words: int
    syntax: str | None

    def admits(self, word: Word) -> bool:
        if not word.level or word.known:
            return True
        return word.level in self.allowed_levels and (self.allows_estimates or not word.estimated)

    def syntax_fault(self, found: str | None) -> str | None:
        if self.syntax in (None, found):
            return None
        return "more than one clause" if self.syntax == "simple" else "no subordinate clause"


def bounds_for(
    request: SentenceRequest, scale: Sequence[str], keyword_words: int, estimates_from: str
) -> Bounds:
    ceiling = max((rank_of(level) for level in request.named_levels), default=len(scale) - 1)
    usual_longest = _USUAL_LONGEST[ceiling] + 2 * (keyword_words - 1)
    fewest, most = request.length or (_USUAL_SHORTEST, min(usual_longest, 30 + keyword_words))
    if keyword_words > most:
        raise InputError(
            f"The keywords take {keyword_words} words, but the length allows {most}. "
            "Allow more words, or give fewer keywords.",
            "length",
        )
    return Bounds(
        top_level=scale[ceiling] if request.named_levels else None,
        allowed_levels=frozenset(
            [scale[0], *request.levels] if request.levels else scale[: ceiling + 1]
        ),
        required_levels=tuple(sorted(set(request.levels or ()))),
        allows_estimates=bool(request.named_levels) and ceiling >= rank_of(estimates_from),
        fewest_words=fewest,
        most_words=most,
        syntax=request.syntax,
    )
