"""Wrong answers like the right one in type, form and length, from the text if it has any."""

import random
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import regex

from levelwise.questions.answers import Answer, answer_at
from levelwise.questions.phrases import find_phrases
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

_MOST_SENTENCES = 120
_FIGURE = regex.compile(r"\d+(?:,\d{3})*(?![\d.:]|\p{L})")
_COUNTS = "two three four five six seven eight nine ten".split()
_MONTHS = "January February March April May June July August September October November December"
_SERIES = [
    _COUNTS,
    "twenty thirty forty fifty sixty seventy eighty ninety".split(),
    _MONTHS.split(),
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(),
]


class Distractor(NamedTuple):
    text: str
    home: range
    """The sentences that it comes from."""


class Distractors:
    def __init__(self, source: Source, seed: int) -> None:
        self._source, self._seed = source, seed

    def __call__(self, answer: Answer) -> list[Distractor]:
        """The likeliest first. Any of them may yet be right too."""
        key = answer.tokens(self._source)
        line = Passage(key).line
        rng = random.Random(f"{self._seed} {answer.start}")
        found = []
        for other in self._pool:
            tokens = other.tokens(self._source)
            is_alike = _form(other, tokens) == _form(answer, key)
            if (
                is_alike
                and _differs(tokens, key)
                and abs(len(tokens) - len(key)) <= 2 + len(key) // 2
            ):
                found.append(Distractor(_cased_like(tokens, key), other.sentences))
        # Some chance, or the key would be the option of middle length.
        found.sort(key=lambda other: abs(len(other.text) - len(line)) * rng.uniform(0.3, 1))
        found += [Distractor(text, answer.sentences) for text in _varied(line, rng)]
        return list({other.text.lower(): other for other in found if other.text != line}.values())

    @cached_property
    def _pool(self) -> list[Answer]:
        source = self._source
        prose = [index for index, sentence in enumerate(source.sentences) if not sentence.is_title]
        sample = random.Random(self._seed).sample(prose, min(len(prose), _MOST_SENTENCES))
        return [
            answer_at(source, tokens[span.start].start, tokens[span.stop - 1].end)
            for tokens in map(source.tokens, sorted(sample))
            for span, _ in find_phrases(tokens)
        ]


def _form(answer: Answer, tokens: list[Tagged]) -> tuple[object, ...]:
    """Equal for phrases that could stand in the same place."""
    if answer.kind in ("reason", "manner"):
        return answer.kind, tokens[0].lower, tokens[1:2] and tokens[1].lower == "of"
    if answer.kind in ("time", "amount"):
        return tuple(_shape(token) if token.tag == "CD" else token.lower for token in tokens)
    head = next((t for t, after in pairwise(tokens) if after.lower == "of"), tokens[-1])
    is_list = any(token.lower in ("and", "or") for token in tokens)
    entity = head.entity[2:] if head.tag.startswith("NNP") else ""
    is_definite = tokens[0].lower == "the" or tokens[0].tag == "PRP$"
    return answer.kind, entity, head.tag, is_list, is_definite


def _shape(number: Tagged) -> str:
    """A year is unlike other figures, and a figure unlike a word."""
    if regex.fullmatch(r"1\d{3}|20\d\d", number.form):
        return "year"
    return "0" * min(len(number.form), 4) if number.form[0].isdigit() else "word"


def _differs(tokens: list[Tagged], key: list[Tagged]) -> bool:
    figures = [[token.lower for token in own if token.tag == "CD"] for own in (tokens, key)]
    return all_stems(tokens).isdisjoint(all_stems(key)) or (
        all(figures) and figures[0] != figures[1]
    )


def _cased_like(tokens: list[Tagged], key: list[Tagged]) -> str:
    """So that a capital does not mark the key out."""
    line = Passage(tokens).line
    if key[0].form[0].isupper() and not _is_name(key[0]):
        return line[0].upper() + line[1:]
    return line if _is_name(tokens[0]) else line[0].lower() + line[1:]


def _is_name(token: Tagged) -> bool:
    is_named = token.tag.startswith("NNP") or token.entity.endswith(("NORP", "LANGUAGE"))
    return is_named or (len(token.form) > 1 and token.form.isupper())


def _varied(line: str, rng: random.Random) -> Iterator[str]:
    """The key with another figure, month or day. The key's own may be the least or the greatest."""
    if figure := _FIGURE.search(line):
        value = int(figure[0].replace(",", ""))
        is_year = len(figure[0]) == 4 and 1000 < value < 2100
        zeros = len(str(value)) - len(str(value).rstrip("0")) if value else 0
        step = (
            rng.choice([2, 3, 5])
            if is_year and zeros < 1
            else 10**zeros * max(value // 10**zeros // 6, 1)
        )
        step = 10 if is_year and zeros else step
        lowest = rng.randint(-3, 0)
        near = sorted(range(-6, 7), key=lambda steps: not lowest <= steps <= lowest + 3)
        most = 100 if value <= 100 and regex.search(r"%|per ?cent", line) else 10 * value + 10
        for other in (value + steps * step for steps in near if steps):
            if 1 < other <= most:
                written = f"{other:,}" if "," in figure[0] else str(other)
                yield line[: figure.start()] + written + line[figure.end() :]
        return
    for series in _SERIES:
        if word := regex.search(rf"(?i)\b(?:{'|'.join(series)})\b(?!-)", line):
            for member in rng.sample(series, len(series)):
                cased = member.capitalize() if word[0][0].isupper() else member
                yield line[: word.start()] + cased + line[word.end() :]
            return
