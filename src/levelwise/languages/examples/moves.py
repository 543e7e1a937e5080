"""What the decoder needs of a language's constraints, and what those are built from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Tokens = NDArray[np.int64]


class Moves(NamedTuple):
    """Tokens that all have the same kind of effect."""

    tokens: Tokens
    kind: str
    keyword: int | None = None


@dataclass(frozen=True)
class SoFar:
    """A sentence so far. A language adds where it stands in its words."""

    missing_keywords: frozenset[int]
    missing_levels: frozenset[str]
    text: str = ""
    finished: bool = False


@dataclass(eq=False)
class Node:
    """Spellings as a tree of a model's tokens, which says what may follow what."""

    children: dict[int, "Node"] = field(default_factory=dict)
    spelling: str | None = None
    """Set where a whole word or phrase ends."""

    @cached_property
    def tokens(self) -> Tokens:
        return np.fromiter(self.children, dtype=np.int64)

    def add(self, tokens: Iterable[int], spelling: str) -> None:
        node = self
        for token in tokens:
            node = node.children.setdefault(token, Node())
        node.spelling = spelling


class Constraints(Protocol):
    def start(self) -> SoFar: ...

    def moves(self, state: Any) -> Iterable[Moves]: ...

    def advance(self, state: Any, moves: Moves, token: int) -> SoFar: ...

    def level_tokens(self, state: Any) -> Iterable[Tokens]:
        """For each level that has yet to occur, the tokens that would make a word of it."""
