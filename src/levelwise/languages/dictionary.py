"""What a language's dictionary says that a word can mean."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from levelwise.core.results import Word
    from levelwise.languages.text import Text


class Sense(NamedTuple):
    wording: str
    part: str | None
    odds: float
    """Against the word's other senses, whatever the sentence: log odds."""
    description: str
    """All that the dictionary says of it."""
    example: str = ""


class Dictionary:
    """This one has no entries, so a sheet has a line to write each meaning on."""

    credit: str | None = None
    """Printed under the words."""
    is_bilingual = True
    """Its glosses are in English, and printed as they are. Definitions are first put simply."""

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        return []

    def definitions(self, word: str) -> list[Sense]:
        """Written for learners, and so fit to print as they are. The commonest first."""
        return []

    def example(self, word: str, meaning: str | None = None) -> str | None:
        """A sentence for learners that uses it in that meaning, or else in its commonest."""
        found = (own for own in self.definitions(word) if meaning in (None, own.wording))
        return next((own.example or None for own in found), None)

    def part_of(self, word: str, senses: Sequence[Sense]) -> str | None:
        """The part of speech to print beside these glosses."""
        return ", ".join(dict.fromkeys(own.part for own in senses if own.part)) or None

    def part_in(self, text: Text, use: Word) -> str | None:
        """The word's part of speech there, if that can be told."""
        return None

    def stands_alone(self, text: Text, use: Word) -> bool:
        """Whether the word has a meaning of its own there, and is no part of a name or an idiom."""
        return True

    def can_teach(self, text: Text, uses: Sequence[Word], part: str | None) -> bool:
        """Whether the word that the text uses in these places may be picked for a sheet."""
        return True
