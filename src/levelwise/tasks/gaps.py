"""The steps that the kinds with one-word gaps in the text share.

The key is the text's own word. The language says which words make good gaps, and the proofreader
what else would fit there. It reads the gap's sentence alone, so an item also holds on a card.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

import regex

from levelwise.core.results import Filled
from levelwise.languages.levels import rank_of
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.usage.usage import Usage
from levelwise.tasks.kind import Picks
from levelwise.tasks.material import Material
from levelwise.tasks.task import InText

if TYPE_CHECKING:
    from levelwise.models.encoders.masked import MaskedModel

_FEWEST_WORDS = 6
_MOST_SENTENCES = 150
_TRIES_PER_ITEM, _FEWEST_TRIES = 12, 36
# What the proofreader reads on each side of a gap, in bytes: 30 words, or 50 characters.
_REACH = 150
_LONGEST_WORD = 40
_GUESSES = 12


class WordGap(InText):
    answer: Filled


class _Grouped(Protocol):
    @property
    def group(self) -> str: ...


Facts = TypeVar("Facts", bound=_Grouped)
Gap = TypeVar("Gap", bound=WordGap)


class Site(NamedTuple, Generic[Facts]):
    """A word that may become a gap, and what the language knows of it."""

    gap: WordGap
    facts: Facts
    sentence: int
    drawback: float


def has_gaps(language: Language, knows: Callable[[Usage], bool] = lambda usage: True) -> bool:
    return bool(language.sentence_models and language.usage and knows(language.usage))


def usage_of(material: Material) -> Usage:
    usage = material.language.usage
    assert usage
    return usage


def sites(
    material: Material,
    picks: Picks[Gap],
    find: Callable[[Sequence[Tagged]], Mapping[int, Facts]],
    drawback: Callable[[Tagged, Facts], float] = lambda token, facts: 0.0,
) -> Iterator[Site[Facts]]:
    """The most promising first: each is far from the gaps picked so far, and of another sort."""
    left = list(_all_sites(material, find, drawback))
    by_place = {(own.gap.before, own.gap.after): own for own in left}

    def cost(site: Site[Facts], taken: Sequence[Site[Facts]]) -> float:
        alike = sum(own.facts.group == site.facts.group for own in taken)
        beside = sum(abs(own.sentence - site.sentence) == 1 for own in taken)
        return site.drawback + alike + beside / 2

    for _ in range(max(_TRIES_PER_ITEM * picks.count, _FEWEST_TRIES)):
        left = [site for site in left if is_free(site.gap, picks)]
        if not left:
            return
        taken = list(filter(None, (by_place.get((own.before, own.after)) for own in picks.others)))
        left.remove(best := min(left, key=lambda site: cost(site, taken)))
        material.meanwhile()
        yield best


def is_free(gap: WordGap, picks: Picks[Gap]) -> bool:
    """A sentence has one gap, and a word is asked for once."""
    answers = (own.answer.lower() for own in (*picks.others, picks.replaces) if own)
    return gap.answer.lower() not in answers and _sentence(gap) not in map(_sentence, picks.others)


def levels_above(word: str, material: Material, tag: str = "") -> int:
    """Of the class's. It is below 0 for an easier word."""
    grade = material.text.vocabulary.grade(material.language.plain(word).lower(), tag)
    above = rank_of(grade.level) - rank_of(material.request.level)
    return min(above, 0) if grade.known else above


def written_for(gap: WordGap, word: str, material: Material) -> str:
    """A word of the language's data, in the text's script and with the answer's capital."""
    line = usage_of(material).in_script_of(material.text.string, gap.before + word)
    word = line[len(gap.before) :]
    return word.capitalize() if gap.answer[0].isupper() else word


def chances(gap: WordGap, words: Sequence[str], language: Language) -> dict[str, float]:
    """The log-probability of the answer, and of each of these words, in the gap."""
    plain = {word: language.plain(word[:_LONGEST_WORD]) for word in (gap.answer, *words)}
    found = _proofreader(language).fill(*_sides(gap, language), list(plain.values()))
    return {word: found[own] for word, own in plain.items()}


def guesses(gap: WordGap, language: Language) -> dict[str, float]:
    """The words that the proofreader would put in the gap, with their log-probabilities."""
    found: dict[str, float] = {}
    for word, chance in _likeliest(language, *_sides(gap, language)).items():
        if word.isalpha():
            found.setdefault(word.lower(), chance)
    return found


def stands_elsewhere(words: str, material: Material) -> bool:
    """Twice in the whole text, which is printed even where the task has only a part of it."""
    pattern = regex.compile(rf"(?i)(?<!\w){regex.escape(words)}(?!\w)")
    return sum(len(pattern.findall(own.text)) for own in material.text.paragraphs.all) > 1


def has_its_own_answer(item: WordGap, others: Sequence[WordGap], material: Material) -> str | None:
    is_shared = any(own.answer.lower() == item.answer.lower() for own in others)
    return "Another gap has the same answer." if is_shared else None


def _all_sites(
    material: Material,
    find: Callable[[Sequence[Tagged]], Mapping[int, Facts]],
    drawback: Callable[[Tagged, Facts], float],
) -> Iterator[Site[Facts]]:
    text, rng = material.text, random.Random(material.request.seed)
    prose = [index for own in material.paragraphs.values() for index in own]

    def is_hard(word: str) -> bool:
        return levels_above(word, material) > 0

    for index in prose[:: 1 + len(prose) // _MOST_SENTENCES]:
        tokens = text.tokens(index)
        words = [token.lower for token in tokens if token.is_word]
        if len(words) < _FEWEST_WORDS or not usage_of(material).suits_a_gap(tokens, is_hard):
            continue
        # As in exams, the first sentence is left whole to set the scene.
        is_first, is_unfit = index == prose[0], any(map(text.vocabulary.is_unfit, words))
        hard_share = fmean(map(is_hard, words))
        shunned = 3 * is_first + 5 * is_unfit + 4 * hard_share
        for at, facts in find(tokens).items():
            token = tokens[at]
            answer = text.string[token.start : token.end]
            # Not a name, nor a word that a line's end breaks.
            if material.language.plain(answer if at else answer.lower()) == token.lower:
                gap = WordGap(answer=answer, **material.around(token.start, token.end))
                yield Site(gap, facts, index, shunned + drawback(token, facts) + rng.random())


def _sentence(gap: WordGap) -> str:
    return gap.before + gap.answer + gap.after


def _sides(gap: WordGap, language: Language) -> tuple[str, str]:
    before = gap.before.encode()[-_REACH:].decode(errors="ignore")
    after = gap.after.encode()[:_REACH].decode(errors="ignore")
    return language.plain(before), language.plain(after)


@lru_cache(maxsize=256)
def _likeliest(language: Language, before: str, after: str) -> dict[str, float]:
    return _proofreader(language).likeliest(before, after, _GUESSES)


def _proofreader(language: Language) -> "MaskedModel":
    from levelwise.models.catalogue import find_model
    from levelwise.models.encoders.masked import load_masked

    assert language.sentence_models
    return load_masked(find_model(language.sentence_models.proofreading.model))
