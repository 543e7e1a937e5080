"""A proposed sentence, as the checks and the chooser see it in any language."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from levelwise.core.results import Word
from levelwise.languages.splitting.tokens import Tagged

Role = Literal["keyword", "name", "content", "function", "mark"]
SOMEONE = "one"


class Spot(NamedTuple):
    """A word or a mark."""

    start: int
    end: int
    role: Role
    form: str
    """In lower case. Every name and pronoun is `SOMEONE`."""


@dataclass(frozen=True, eq=False)
class Draft:
    text: str
    plain: str
    """The text as the models spell it, with the same offsets."""
    tokens: list[Tagged] = field(repr=False)
    words: list[Word] = field(repr=False)
    spots: list[Spot] = field(repr=False)
    """One for each token."""
    uses: list[list[range]]
    """For each keyword, the stretches of tokens that are a form of it."""
    pinyin: str | None = None

    @property
    def length(self) -> int:
        return sum(spot.role != "mark" for spot in self.spots)

    def is_keyword(self, start: int) -> bool:
        return any(spot.role == "keyword" and spot.start <= start < spot.end for spot in self.spots)

    @property
    def other_words(self) -> list[Word]:
        """With the keyword `first`, `first aid` is one of them."""
        inside = self.is_keyword
        return [word for word in self.words if not (inside(word.start) and inside(word.end - 1))]
