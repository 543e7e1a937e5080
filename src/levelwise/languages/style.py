"""How a language says a thing more simply, and what must outlast that."""

from collections.abc import Sequence
from functools import cache
from inspect import getfile
from pathlib import Path
from typing import ClassVar, NamedTuple

import regex

from levelwise.core.results import Word
from levelwise.languages.splitting.tokens import Tagged, tokenize


class Easier(NamedTuple):
    wordings: list[str]
    """The closest in meaning first."""
    can_swap: bool
    """One of them can often stand in the word's very place. If not, they are only hints."""


class Phrase(NamedTuple):
    """An idiom or a formal turn that means the same in any sentence."""

    rest: list[str]
    """Its tokens after the first."""
    plainer: str


class Swap(NamedTuple):
    """A line with another word in it."""

    before: str
    word: str
    after: str


class Guard(NamedTuple):
    """A rewrite that loses or gains one of a few small words says something else."""

    name: str
    plain: str
    """A pattern for those words."""
    implied: str = "(?!)"
    """One for other words that can say the same."""
    may_be_added: bool = True
    may_be_lost: bool = False

    def lost(self, original: str, rewrite: str) -> str | None:
        return None if self.may_be_lost else self._only_in(original, rewrite)

    def added(self, original: str, rewrite: str) -> str | None:
        return None if self.may_be_added else self._only_in(rewrite, original)

    def _only_in(self, one: str, other: str) -> str | None:
        """The one's word, if the other has none like it."""
        found = regex.search(f"(?i){self.plain}", one)
        is_in_both = regex.search(f"(?i){self.plain}|{self.implied}", other)
        return str(found[0]) if found and not is_in_both else None


class Style:
    """As it is, it has no easier words, and guards only figures and questions."""

    longest_sentences: ClassVar[tuple[int, ...]] = (14, 18, 24, 32, 45, 70, 70)
    """In words, for each level."""
    guards: ClassVar[tuple[Guard, ...]] = (Guard("a question", "[?？]", may_be_added=False),)
    people: ClassVar[Sequence[str]] = "Anna Tom Sara Ben Lucy Omar Emma Leo".split()
    """Those whom a new story is about."""
    times: ClassVar[Sequence[str]] = (
        *("The next day", "On Saturday", "A few days later", "One evening"),
        *("The next week", "On Sunday", "One morning", "A month later"),
    )
    """They open its later scenes, in turn."""
    entailment: ClassVar[str | None] = None
    """The model that tells whether a rewrite follows from its original."""
    least_likeness: ClassVar[float] = 0.0
    """The cosine of the two, by the language's embedder."""

    def easier(self, lemma: str, tag: str) -> Easier | None:
        """From the `easier.tsv` beside the subclass."""
        return _easier(self._folder).get((lemma, self.part_of(tag)))

    def phrases(self, first: str, part: str = "") -> list[Phrase]:
        """Those of `plainer.tsv` that open with this word, the longest first.

        One that has a part of speech opens with a lemma, and is found in all of its forms.
        """
        return _phrases(self._folder).get((first, part), [])

    @property
    def _folder(self) -> Path:
        return Path(getfile(type(self))).parent

    def part_of(self, tag: str) -> str:
        """As `easier.tsv` names it."""
        return ""

    def is_noun(self, tag: str) -> bool:
        return tag[:1].lower() == "n"

    def can_be_put_otherwise(self, token: Tagged) -> bool:
        """Whether easier words can say what a hard one does, though it has no easier twin."""
        return not self.is_noun(token.tag)

    def swap(self, line: str, token: Tagged, wording: str) -> Swap | None:
        """None if the wording has no form for that place."""
        return Swap(line[: token.start], wording, line[token.end :])

    def strength_of_break(self, before: Sequence[Tagged], after: Sequence[Tagged]) -> int:
        """How well a long sentence comes apart between these tokens. At 0 it does not."""
        return int(before[-1].form == ";")

    def two_sentences(
        self, line: str, before: Sequence[Tagged], after: Sequence[Tagged]
    ) -> tuple[str, str] | None:
        """The line split between these tokens, if code can do that safely."""
        return None

    def figures(self, line: str, words: Sequence[Word]) -> set[str]:
        """Its numbers, spelt so that two ways to write one are alike."""
        return {word.lemma for word in words if word.kind == "number"}


@cache
def _easier(folder: Path) -> dict[tuple[str, str], Easier]:
    rows = _rows(folder / "easier.tsv")
    return {(word, part): Easier(own.split(", "), use == "swap") for word, part, own, use in rows}


@cache
def _phrases(folder: Path) -> dict[tuple[str, str], list[Phrase]]:
    found: dict[tuple[str, str], list[Phrase]] = {}
    for phrase, part, plainer in sorted(
        _rows(folder / "plainer.tsv"), key=lambda row: -len(row[0])
    ):
        first, *rest = (token.lower for token in tokenize(phrase))
        found.setdefault((first, part), []).append(Phrase(rest, plainer))
    return found


def _rows(file: Path) -> list[list[str]]:
    lines = file.read_text("utf-8").splitlines()[1:] if file.is_file() else []
    return [line.split("\t") for line in lines]
