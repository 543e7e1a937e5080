"""Which of a sentence's words make good gaps, what else might fill them, and what grammar to teach.

The knowledge is in data files beside a language's subclass, and each is read when first needed.
"""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from inspect import getfile
from pathlib import Path
from typing import ClassVar, NamedTuple

from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.usage.confusables import Confusables
from levelwise.languages.usage.patterns import Pattern
from levelwise.languages.usage.structures import Structure


class Rivals(NamedTuple):
    """What a learner may take for a word."""

    group: str
    """The sort of word. A task takes its gaps from several."""
    sets: list[list[str]]
    """Each holds words that belong together, in the word's own form."""
    is_for_beginners: bool = False
    """They would tempt nobody past the first levels."""


class SmallWord(NamedTuple):
    """A word that grammar or a fixed phrase calls for."""

    group: str
    also: list[str]
    """These fit wherever it does."""
    perhaps: list[str]
    """These mean the same where they fit."""


class Derivation(NamedTuple):
    group: str
    cue: str
    """What pupils form it from: its root, or if it is a root, its noun."""
    is_root: bool
    spellings: list[str]
    """Other ways to spell the word."""
    perhaps: list[str]
    """These mean much the same where they fit, as its plural does."""
    family: list[str]
    """All else that can be made from the cue."""
    opposites: list[str]
    """Those of them that are negative where it is not, or the other way round."""


class Usage(ABC):
    has_small_words: ClassVar[bool] = False
    """Whether it has a `small_words.toml`, for an open cloze."""
    has_derivations: ClassVar[bool] = False

    @abstractmethod
    def rivals(self, tokens: Sequence[Tagged]) -> dict[int, Rivals]:
        """By the index of each token that has any, as in the next two."""

    def suits_a_gap(self, tokens: Sequence[Tagged], is_hard: Callable[[str], bool]) -> bool:
        """Whether a class can be asked about this sentence at all."""
        return True

    def small_words(self, tokens: Sequence[Tagged]) -> dict[int, SmallWord]:
        """The first pattern that matches a token counts."""
        patterns = reversed(self._small_words)
        return {at: word for pattern, word in patterns for at in pattern.starts(tokens)}

    def derivations(self, tokens: Sequence[Tagged]) -> dict[int, Derivation]:
        return {}

    def in_script_of(self, sample: str, line: str) -> str:
        """A line of the data as the sample would write it, and as long."""
        return line

    @cached_property
    def structures(self) -> list[Structure]:
        return list(map(Structure.read, tomllib.loads(self._read("structures.toml"))["structures"]))

    @cached_property
    def _confusables(self) -> Confusables:
        return Confusables(self._read("confusables.txt"))

    @cached_property
    def _small_words(self) -> list[tuple[Pattern, SmallWord]]:
        return [
            (Pattern(own["finds"]), SmallWord(group, own.get("also", []), own.get("perhaps", [])))
            for group, entries in tomllib.loads(self._read("small_words.toml")).items()
            for own in entries
        ]

    def _read(self, name: str) -> str:
        return Path(getfile(type(self))).with_name(name).read_text("utf-8")
