"""Wrong answers like the right one in type, form and length, from the text if it has any."""

import random
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

import regex

from levelwise.questions.answers import Answer, answer_at
from levelwise.questions.figures import is_bounded, other_figures
from levelwise.questions.phrases import find_phrases
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

FIGURES = ("time", "amount")
_MOST_SENTENCES = 120


class Distractor(NamedTuple):
    text: str
    home: range
    """The sentences that it comes from."""
    is_surely_wrong: bool = False


class Distractors:
    def __init__(self, source: Source, seed: int) -> None:
        self._source, self._seed = source, seed

    def __call__(self, answer: Answer) -> list[Distractor]:
        """The likeliest first. Any of them may yet be right too."""
        key = answer.tokens(self._source)
        line = Passage(key).line
        rng = random.Random(f"{self._seed} {answer.start}")
        found = []
        for other in () if is_bounded(line) and answer.kind in FIGURES else self._pool:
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
        found += [Distractor(text, answer.sentences, True) for text in other_figures(line, rng)]
        return list({other.text.lower(): other for other in found if other.text != line}.values())

    def people(self, answer: Answer) -> list[Distractor]:
        """Each once, by surname alone if the key is one word, and the nearest first."""
        key = answer.tokens(self._source)
        if not all(token.tag == "NNP" for token in key):
            return []
        names = [
            (index, run)
            for index in self._sample
            for run in _names_of_people(self._source.tokens(index))
            if len(run) > 1 or len(key) == 1
        ]
        names.sort(key=lambda own: (len(own[1]) == 1, abs(own[0] - answer.sentences.start)))
        seen, found = set(all_stems(key)), []
        for index, run in names:
            if seen.isdisjoint(all_stems(run)):
                name = Passage(run[-1:] if len(key) == 1 else run).line.removesuffix("'s")
                found.append(Distractor(name, range(index, index + 1)))
            seen |= all_stems(run)
        return found

    @cached_property
    def _sample(self) -> list[int]:
        prose = [at for at, sentence in enumerate(self._source.sentences) if not sentence.is_title]
        return sorted(random.Random(self._seed).sample(prose, min(len(prose), _MOST_SENTENCES)))

    @cached_property
    def _pool(self) -> list[Answer]:
        source = self._source
        return [
            answer_at(source, tokens[span.start].start, tokens[span.stop - 1].end)
            for tokens in map(source.tokens, self._sample)
            for span, _ in find_phrases(tokens)
        ]


def _names_of_people(sentence: list[Tagged]) -> list[list[Tagged]]:
    runs = groupby(sentence, lambda token: token.entity[2:] == "PERSON" and token.tag == "NNP")
    return [list(run) for is_name, run in runs if is_name]


def _form(answer: Answer, tokens: list[Tagged]) -> tuple[object, ...]:
    """Equal for phrases that could stand in the same place."""
    if answer.kind in ("reason", "manner"):
        return answer.kind, tokens[0].lower, tokens[1:2] and tokens[1].lower == "of"
    if answer.kind in FIGURES:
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
    return "0" * len(number.form) if number.form[0].isdigit() else "word"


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
