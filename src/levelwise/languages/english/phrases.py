"""Listed phrases, found in a sentence at a cost that does not grow with the list."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from levelwise.languages.english.morphology import possible_lemmas
from levelwise.languages.lists.spellings import GAPS, OWNER
from levelwise.languages.splitting.tokens import Tagged

_WIDEST_GAP = 4
_OWNERS = frozenset("my your his her its our their".split())


class Use(NamedTuple):
    phrase: str
    places: tuple[int, ...]
    """Its own tokens, without those that fill its gaps."""


@dataclass(slots=True)
class _Node:
    children: dict[str, "_Node"] = field(default_factory=dict)
    phrase: str | None = None


class Phrases:
    """A tree of their words. In `remind sb of`, `sb` stands for a few words or none."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._root = _Node()
        for phrase in phrases:
            node = self._root
            for word in phrase.split():
                node = node.children.setdefault(word, _Node())
            node.phrase = phrase

    def use_at(self, sentence: Sequence[Tagged], index: int) -> Use | None:
        """The phrase of the most words that starts here, and of those the one that ends first."""
        if self._root.children.keys().isdisjoint(_readings(sentence[index])):
            return None
        uses = self._uses(self._root, sentence, index, ())
        return min(uses, key=lambda use: (-len(use.places), use.places, use.phrase), default=None)

    def _uses(
        self, node: _Node, sentence: Sequence[Tagged], index: int, places: tuple[int, ...]
    ) -> Iterator[Use]:
        if node.phrase:
            yield Use(node.phrase, places)
        if index < len(sentence):
            for word in _readings(sentence[index]):
                if child := node.children.get(word):
                    yield from self._uses(child, sentence, index + 1, (*places, index))
        for gap in filter(None, map(node.children.get, GAPS if places else ())):
            for stop in range(index, min(index + _WIDEST_GAP + 1, len(sentence))):
                for word in _readings(sentence[stop]):
                    if child := gap.children.get(word):
                        yield from self._uses(child, sentence, stop + 1, (*places, stop))
                if not sentence[stop].is_word or sentence[stop].is_finite:
                    break


def _readings(token: Tagged) -> set[str]:
    lower = token.lower
    found = {lower, *possible_lemmas(lower.removesuffix("'s"))}
    return found | {OWNER} if lower in _OWNERS else found
