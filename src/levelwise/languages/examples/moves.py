"""What the decoder needs of a language's constraints."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Tokens = NDArray[np.int64]


class Moves(NamedTuple):
    """Tokens that all have the same kind of effect."""

    tokens: Tokens
    kind: str
    keyword: int | None = None


class State(Protocol):
    """A sentence so far."""

    @property
    def text(self) -> str: ...

    @property
    def finished(self) -> bool: ...


class Constraints(Protocol):
    def start(self) -> State: ...

    def moves(self, state: Any) -> Iterable[Moves]: ...

    def advance(self, state: Any, moves: Moves, token: int) -> State: ...

    def level_tokens(self, state: Any) -> Iterable[Tokens]:
        """For each level that has yet to occur, the tokens that would make a word of it."""
