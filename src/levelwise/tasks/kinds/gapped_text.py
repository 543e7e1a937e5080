"""Sentences are taken out of the text. Each fits its own gap alone, and one more fits none."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product, starmap
from math import inf, log
from statistics import median
from typing import Literal

import regex
from pydantic import Field

from levelwise.core.results import Filled
from levelwise.core.shapes import Shape
from levelwise.languages.splitting.paragraphs import unwrapped
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.cohesion import fit_of, is_linked
from levelwise.tasks.comprehension.likeness import adds_an_idea, nearest_first
from levelwise.tasks.comprehension.lines import (
    chances_of,
    discourse_of,
    in_script_of,
    is_prose,
    is_readable,
    line_of,
    wording_fault,
    words_in,
    words_of,
    write_lines,
)
from levelwise.tasks.kind import Id, Kind, Picks, Task, Wording, new_id
from levelwise.tasks.material import Material
from levelwise.tasks.task import InText

_SENTENCE_WORDS, _FEWEST_SENTENCES = range(6, 46), 6
_MOST_WEIGHED, _FIRSTS_TRIED, _SPARES_TRIED = 60, 8, 5
_QUOTATION_MARKS = regex.compile('["“”「」]')
# In the units of `fit_of`, set on the tuning articles.
_LEAST_FIT, _LEAST_LEAD, _LEAST_LOSS_IN_A_SWAP = 0.25, 0.1, 0.2
# How many more sentences than are needed the language model tries in their gaps, and its least log
# odds for any two in their own gaps over the two exchanged. It is unsure of many sound pairs, so
# only a clear preference for the exchange rules a set out.
_RESERVES, _LEAST_PREFERENCE = 3, -1.0
_NOISE = 0.05
_LINK, _NO_NEIGHBOUR, _CHANCE = 0.15, 0.3, 0.08


class Removed(InText):
    id: Id = None
    answer: Filled


class GappedText(Task):
    kind: Literal["gapped_text"] = "gapped_text"
    items: list[Removed] = Field(min_length=1)


def needs(material: Material) -> str | None:
    is_short = len(material.text.sentences) < _FEWEST_SENTENCES
    return "The text has too few sentences for some to be taken out." if is_short else None


def propose(material: Material, picks: Picks[Removed]) -> Iterator[Removed]:
    text, rng = material.text, random.Random(material.request.seed)
    places = [at for at in range(len(text.sentences))[:_MOST_WEIGHED] if _can_go(text, at)]
    worth = {at: _worth(material, at, places) + _CHANCE * rng.random() for at in places}
    ranked = sorted(places, key=lambda at: -worth[at])
    kept = [_place_of(text, own) for own in picks.beside]
    gone = [_place_of(text, picks.replaces)] if picks.replaces else []
    free = [
        at for at in ranked if at not in gone and all(_go_together(text, at, own) for own in kept)
    ]
    anchored = [at for at in free if _is_anchored(text, at)]
    pool = list(dict.fromkeys([*_fullest_set(text, anchored, picks.count), *anchored]))
    for index in _clearest_set(material, pool[: picks.count + _RESERVES], kept, picks.count):
        start, end, *_ = text.sentences[index]
        answer = unwrapped(text.string[start:end])
        yield Removed(id=new_id(answer), answer=answer, **material.around(start, end))


def _clearest_set(
    material: Material, pool: Sequence[int], kept: Sequence[int], count: int
) -> Sequence[int]:
    """The largest in which the language model would exchange no two sentences."""
    text = material.text
    lines = {at: line_of(text, [at]) for at in (*pool, *kept)}
    options = sorted(set(lines.values()))
    chances = {gap: _chances_at(material, gap, options) for gap in lines}

    def preference(one: int, other: int) -> float:
        """The model's liking for a sentence or for a letter cancels out."""
        own = chances[one][lines[one]] * chances[other][lines[other]]
        swapped = chances[one][lines[other]] * chances[other][lines[one]]
        return log(own / swapped)

    def clarity(gaps: Sequence[int]) -> float:
        pairs = (*combinations(gaps, 2), *product(gaps, kept))
        return min(starmap(preference, pairs), default=inf)

    for size in range(count, 0, -1):
        sets = (
            own
            for own in combinations(pool, size)
            if all(_go_together(text, *pair) for pair in combinations(own, 2))
        )
        if (best := max(sets, key=clarity, default=None)) and clarity(best) >= _LEAST_PREFERENCE:
            return best
    return []


def _chances_at(material: Material, gap: int, options: Sequence[str]) -> dict[str, float]:
    text = material.text
    material.meanwhile()
    before, after = (
        text.language.plain(line_of(text, [at])) if at < len(text.sentences) else ""
        for at in (gap - 1, gap + 1)
    )
    return chances_of(material, "gap_filling.pick", options, before=before, after=after)


def _go_together(text: Text, one: int, other: int) -> bool:
    return abs(one - other) > 1 and not _could_swap(text, one, other)


def _fullest_set(text: Text, ranked: Sequence[int], count: int) -> list[int]:
    """The best sentence may shut out several others, so each of the best is tried as the first."""
    fullest: list[int] = []
    for first in ranked[:_FIRSTS_TRIED]:
        chosen: list[int] = []
        for at in (first, *ranked):
            if all(_go_together(text, at, own) for own in chosen):
                chosen.append(at)
            if len(chosen) == count:
                return chosen
        fullest = max(fullest, chosen, key=len)
    return fullest


def _is_anchored(text: Text, index: int) -> bool:
    return (
        fit_of(text, line_of(text, [index]), index) + _LINK * is_linked(text, index) >= _LEAST_FIT
    )


def _could_swap(text: Text, one: int, other: int) -> bool:
    losses = _loss(text, line_of(text, [one]), other), _loss(text, line_of(text, [other]), one)
    return min(losses) < -_NOISE or sum(losses) < _LEAST_LOSS_IN_A_SWAP


def _can_go(text: Text, index: int) -> bool:
    """Not the first, nor one that a stray quotation mark or a small letter would give away."""
    line = line_of(text, [index])
    return (
        index > 0
        and not text.sentences[index - 1].is_title
        and words_in(text, [index]) in _SENTENCE_WORDS
        and len(_QUOTATION_MARKS.findall(line)) % 2 == 0
        and not line[0].islower()
        and is_prose(text, index)
    )


def _worth(material: Material, index: int, places: Sequence[int]) -> float:
    text, line = material.text, line_of(material.text, [index])
    elsewhere = [fit_of(text, line, at) for at in places if abs(at - index) > 1]
    lead = fit_of(text, line, index) - (max(elsewhere) + median(elsewhere)) / 2 if elsewhere else 0
    is_whole_paragraph = [index] in material.paragraphs.values()
    return lead + _LINK * is_linked(text, index) - _NO_NEIGHBOUR * is_whole_paragraph


def finish(material: Material, items: Sequence[Removed]) -> Mapping[str, object]:
    """The sentence too many is written to follow one that is far from every gap."""
    text, gaps = material.text, [_place_of(material.text, own) for own in items]
    near = range(len(text.sentences))[:_MOST_WEIGHED]
    lines = {at: line_of(text, [at]) for at in near if at not in gaps and is_prose(text, at)}
    apart = sorted(lines, key=lambda at: max(fit_of(text, lines[at], gap) for gap in gaps))
    for index in apart[:_SPARES_TRIED]:
        for line in write_lines(material, "next_sentence.write", text=lines[index]):
            if (
                len(words_of(text, line)) in _SENTENCE_WORDS
                and not discourse_of(text).leans_back(words_of(text, line))
                and adds_an_idea(text, line)
                and not wording_fault(text, line)
                and not any(_rivals(text, line, gap) for gap in gaps)
            ):
                told = phrase("next_sentence.instruction", material.language)
                return {"extras": [line], "instruction": in_script_of(text, told)}
    return {}


def _place_of(text: Text, item: Removed) -> int:
    lines = [unwrapped(text.string[own.start : own.end]) for own in text.sentences]
    if item.answer in lines:
        return lines.index(item.answer)
    return nearest_first(text, item.answer, lines)[0]


def _rivals(text: Text, sentence: str, gap: int) -> bool:
    return _loss(text, sentence, gap) < _LEAST_LEAD


def _loss(text: Text, sentence: str, gap: int) -> float:
    """How much worse it fits there than the sentence that was taken out."""
    return fit_of(text, line_of(text, [gap]), gap) - fit_of(text, sentence, gap)


def stands_apart(item: Removed, others: Sequence[Removed], material: Material) -> str | None:
    place = _place_of(material.text, item)
    is_beside = any(abs(place - _place_of(material.text, own)) < 2 for own in others)
    return "The sentence beside it is taken out too." if is_beside else None


def fits_one_gap(item: Removed, others: Sequence[Removed], material: Material) -> str | None:
    text, place = material.text, _place_of(material.text, item)
    if not _is_anchored(text, place):
        return "Little shows that it belongs in its gap."
    if any(_could_swap(text, place, _place_of(text, own)) for own in others):
        return "It could change places with another sentence."
    is_rivalled = any(_rivals(text, own, place) for own in material.frame.extras)
    return "The extra sentence may fit its gap too." if is_rivalled else None


KIND: Kind[Removed] = Kind(
    saved=GappedText,
    shape=Shape("gap", in_text=True),
    label="Missing sentences",
    noun="sentence",
    heading="Missing sentences",
    instruction="Choose the sentence that fits each gap in the text.",
    translations={"zh": Wording("选句填空", "选择合适的句子，填到课文的空格里。")},
    place=55,
    made_from="text",
    suits=is_readable,
    needs=needs,
    propose=propose,
    finish=finish,
    rules=[stands_apart, fits_one_gap],
    sentences_per_item=3.5,
    cost=0.7,
    fewest=2,
    usual=4,
    most=8,
)
