"""Spellings as a tree of a model's tokens, which says what may follow what."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from levelwise.languages.examples.moves import Tokens


@dataclass(eq=False)
class Node:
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
