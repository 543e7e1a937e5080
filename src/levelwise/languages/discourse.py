"""How a language's sentences hang together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from levelwise.languages.dictionary import Sense
from levelwise.languages.splitting.tokens import Tagged

if TYPE_CHECKING:
    from levelwise.languages.text import Text


class Reference(NamedTuple):
    pronoun: Tagged
    candidates: list[str]
    """The phrases before it that agree with it, the most prominent first."""


class Discourse:
    """A language fills in the words, in lower case."""

    noun_tags: ClassVar[tuple[str, ...]]
    """How the tags of nouns begin. So for the next three."""
    predicate_tags: ClassVar[tuple[str, ...]]
    """Verbs and adjectives."""
    adjective_tags: ClassVar[tuple[str, ...]]
    particular_tags: ClassVar[tuple[str, ...]]
    """Names and numbers."""

    pronouns: ClassVar[frozenset[str]]
    """They stand for a noun that came before."""
    pointers: ClassVar[frozenset[str]]
    """They point outside their sentence, wherever they stand in it."""
    connectives: ClassVar[frozenset[str]]
    """They do so when they open it."""
    speakers: ClassVar[frozenset[str]]
    listeners: ClassVar[frozenset[str]]
    saying: ClassVar[frozenset[str]]
    """Verbs that only report speech."""
    denials: ClassVar[frozenset[str]]
    """With one, a statement looks false whatever the text says."""
    definite: ClassVar[frozenset[str]] = frozenset()
    """Articles which say that the reader knows what is meant."""
    anyone: ClassVar[frozenset[str]] = frozenset()
    """Nouns that the language model puts for a pronoun whose owner it does not know."""
    hedges: ClassVar[frozenset[str]]
    """A statement with one is neither plainly true nor plainly false."""

    shortest_copy: ClassVar[int] = 2
    """In words. A shorter run of the text's words is only a term."""
    least_naturalness: ClassVar[float | None] = None
    """The log odds that the critic must give a statement, where the model writes faulty ones."""
    explains_words: ClassVar[bool] = False
    """Whether it has `references` and `senses_of`."""

    def leans_back(self, tokens: Sequence[Tagged]) -> bool:
        """Whether the sentence needs those before it."""
        words = [own for own in tokens if own.is_word]
        if words and bare(words[0]) in self.connectives:
            return True
        return self.has_loose_pronoun(words) or any(bare(own) in self.pointers for own in words)

    def has_loose_pronoun(self, tokens: Sequence[Tagged]) -> bool:
        """One that no noun of the sentence comes before."""
        for token in tokens:
            if token.tag.startswith(self.noun_tags):
                return False
            if bare(token) in self.pronouns:
                return True
        return False

    def is_personal(self, tokens: Sequence[Tagged]) -> bool:
        return any(bare(own) in self.speakers | self.listeners for own in tokens)

    def is_sweeping(self, token: Tagged) -> bool:
        """Whether it denies or overstates."""
        return token.lower in self.denials

    def mended(self, line: str) -> str:
        """Of the language model, which finds odd ways round a word that it may not use."""
        return line

    def references(self, text: Text, index: int) -> list[Reference]:
        """The pronouns of that sentence that a pupil could be asked about."""
        return []

    def senses_of(self, text: Text, token: Tagged) -> list[Sense]:
        """The learner's definitions that it could have there. None if it is part of a phrase."""
        return []


def bare(token: Tagged) -> str:
    """`it` of `It's`. An abbreviation such as `US` is no pronoun."""
    is_abbreviation = len(token.form) > 1 and token.form.isupper()
    return token.form if is_abbreviation else token.lower.split("'")[0]
