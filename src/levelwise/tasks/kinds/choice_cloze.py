"""Choose the word for each gap in the text. The wrong ones are words that learners take for it."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from pydantic import Field

from levelwise.core.results import Filled
from levelwise.core.shapes import Shape
from levelwise.languages.levels import rank_of
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.usage.usage import Rivals
from levelwise.tasks import gaps
from levelwise.tasks.kind import Kind, Picks, Task, Wording
from levelwise.tasks.material import Material

# In log-probability: of the answer over a wrong option. One that only has the second is kept in
# reserve, for a text that gives too few others.
_CLEAR_LEAD, _LEAST_LEAD = 9.0, 7.5
# Options that are all further than this would tempt nobody.
_FAR = 13.0
# How much of a lead a rarer option is taken to owe to its rarity.
_RARITY = 0.6
# The exams for the first two levels have three options, and the others four.
_FIRST_WITH_FOUR = 2
_BEGINNERS_LEVELS = 3


class ChoiceGap(gaps.WordGap):
    options: list[Filled] = Field(min_length=2, max_length=8)
    """The answer is one of them."""


class ChoiceCloze(Task):
    kind: Literal["choice_cloze"] = "choice_cloze"
    items: list[ChoiceGap] = Field(min_length=1)


class _Spare(NamedTuple):
    gap: gaps.WordGap
    wrong: Sequence[str]
    lead: float


def propose(material: Material, picks: Picks[ChoiceGap]) -> Iterator[ChoiceGap]:
    """The answer is the commonest of the options, or the rarest, only as often as by chance."""
    language, rng = material.language, random.Random(material.request.seed)
    size = 3 + (rank_of(material.request.level) >= _FIRST_WITH_FOUR)

    def rivals_in(tokens: Sequence[Tagged]) -> dict[int, Rivals]:
        found = gaps.usage_of(material).rivals(tokens)
        is_advanced = rank_of(material.request.level) >= _BEGINNERS_LEVELS
        return {at: own for at, own in found.items() if not (is_advanced and own.is_for_beginners)}

    def drawback(token: Tagged, rivals: Rivals) -> float:
        above = gaps.levels_above(token.lower, material, token.tag)
        return 2 * above if above > 0 else -above / 2

    def times_used(answer: str, wrong: Sequence[str]) -> int:
        ranks = Counter(_rank(own.answer, own.options, language) for own in picks.others)
        return ranks[_rank(answer, wrong, language)]

    def item(gap: gaps.WordGap, wrong: Sequence[str]) -> ChoiceGap:
        places = Counter(own.options.index(own.answer) for own in picks.others if _holds_key(own))
        options = rng.sample(wrong, len(wrong))
        options.insert(min(rng.sample(range(size), size), key=places.__getitem__), gap.answer)
        return ChoiceGap(**dict(gap), options=options)

    reserve: list[_Spare] = []
    for gap, rivals, *_ in gaps.sites(material, picks, rivals_in, drawback):
        ways = _wrong_options(gap, rivals, size - 1, material)
        due = [own for own in ways if times_used(gap.answer, own) <= len(picks.others) // size]
        if clear := [own for own in due if _CLEAR_LEAD <= min(ways[own]) <= _FAR]:
            # Of those that are clearly wrong, the nearest tempt the most.
            yield item(gap, min(clear, key=lambda own: sum(ways[own])))
        else:
            reserve += [_Spare(gap, own, min(*leads, _CLEAR_LEAD)) for own, leads in ways.items()]
    while reserve := [own for own in reserve if gaps.is_free(own.gap, picks)]:
        spare = min(reserve, key=lambda own: times_used(own.gap.answer, own.wrong) - own.lead)
        reserve.remove(spare)
        yield item(spare.gap, spare.wrong)


def _wrong_options(
    gap: gaps.WordGap, rivals: Rivals, count: int, material: Material
) -> dict[tuple[str, ...], list[float]]:
    """Each way to take that many words from one set, with the answer's lead over each."""
    is_above = material.text.ceiling.above
    known = (
        {gaps.written_for(gap, w, material) for w in own if not is_above(w)} for own in rivals.sets
    )
    sets = [words for own in known if len(words := sorted(own - {gap.answer})) >= count]
    if not sets:
        return {}
    leads = _leads(gap, [word for own in sets for word in own], material.language)
    wrong = ([word for word in own if leads[word] >= _LEAST_LEAD] for own in sets)
    return {way: [leads[w] for w in way] for own in wrong for way in combinations(own, count)}


def has_distinct_options(
    item: ChoiceGap, others: Sequence[ChoiceGap], material: Material
) -> str | None:
    if not _holds_key(item):
        return "Its answer is not among its options."
    if len(set(item.options)) < len(item.options):
        return "Two of its options are the same."
    is_repeated = any(len({*own.options} & {*item.options}) > 2 for own in others)
    return "Another gap has nearly the same options." if is_repeated else None


def is_in_level(item: ChoiceGap, others: Sequence[ChoiceGap], material: Material) -> str | None:
    above = [own for own in item.options if own != item.answer and material.text.ceiling.above(own)]
    return f"Above the level: {', '.join(above)}." if above else None


def has_one_answer(item: ChoiceGap, others: Sequence[ChoiceGap], material: Material) -> str | None:
    leads = _leads(item, [own for own in item.options if own != item.answer], material.language)
    fitting = next((word for word, lead in leads.items() if lead < _LEAST_LEAD), None)
    return fitting and f"“{fitting}” may fit this gap too."


def _leads(gap: gaps.WordGap, words: Sequence[str], language: Language) -> dict[str, float]:
    chances = gaps.chances(gap, words, language)

    def lead(word: str) -> float:
        rarer = max(_frequency(gap.answer, language) - _frequency(word, language), 0)
        return chances[gap.answer] - chances[word] - _RARITY * rarer

    return {word: lead(word) for word in words}


def _rank(answer: str, options: Sequence[str], language: Language) -> int:
    """How many of the options are commoner words than the answer."""
    return sum(_frequency(own, language) > _frequency(answer, language) for own in options)


def _frequency(word: str, language: Language) -> float:
    return language.log_frequency(language.plain(word))


def _holds_key(item: ChoiceGap) -> bool:
    return item.answer in item.options


KIND: Kind[ChoiceGap] = Kind(
    saved=ChoiceCloze,
    shape=Shape("gap", in_text=True, has_bank=False),
    label="Multiple-choice cloze",
    noun="gap",
    heading="Choose the missing words",
    instruction="Read the text, and choose the word that fits each gap.",
    translations={"zh": Wording("选词填空", "读短文，给每个空选择正确的词语。")},
    stage="practice",
    place=60,
    made_from="text",
    suits=gaps.has_gaps,
    propose=propose,
    rules=[gaps.has_its_own_answer, has_distinct_options, is_in_level, has_one_answer],
    sentences_per_item=1.5,
    cost=0.02,
    fewest=2,
    usual=6,
)
