"""A proposed sentence, as the proofreader and the chooser see it in any language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from levelwise.core.results import Word

Role = Literal["keyword", "name", "content", "function", "mark"]
SOMEONE = "one"


class Spot(NamedTuple):
    """A word or a mark."""

    start: int
    end: int
    role: Role
    form: str
    """In lower case. Every name and pronoun is `SOMEONE`."""


@dataclass(kw_only=True)
class Draft:
    text: str
    plain: str
    """The text as the models spell it, with the same offsets."""
    words: list[Word] = field(repr=False)
    spots: list[Spot] = field(repr=False)
    pinyin: str | None = None
    critic_odds: float = 0.0
    """The critic's log odds that it is usable."""
    likelihood: float = 0.0
    """The proofreader's mean log-probability of the words and marks."""
    fluency: float = 0.0
    """The same without the keywords and names."""
    hint: float = 0.0
    """The same of the keywords alone: how well the other words give them away."""
    keyword_fit: float = 0.0
    """How much likelier the sentence makes the keyword that fits it worst than it is anywhere."""
    fit: float = 0.0
    """The same for the other words, on average."""
    worst_function_word: float = 0.0
    """The least log-probability of a function word or a mark."""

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


def each_has_its_own(uses: Sequence[Sequence[range]]) -> bool:
    """Whether every keyword has a use that overlaps no other's, as `ice` and `ice cream` need."""
    return any(len(set().union(*chosen)) == sum(map(len, chosen)) for chosen in product(*uses))
