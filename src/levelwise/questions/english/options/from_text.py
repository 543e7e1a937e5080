"""Wrong figures and people, which a reader mixes up with the text's others."""

import random
from collections.abc import Iterator
from itertools import groupby

import regex

from levelwise.languages.english.content import all_stems, stems
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer
from levelwise.questions.english.options.figures import is_bounded, other_figures

_SENTENCES_AROUND = 30
_MOST_FROM_TEXT = 2
# The tagger takes many a `Victoria Station` for a person.
_PLACES = frozenset(
    """abbey airport bank bay bridge castle college hospital hotel house island museum palace river
    road school square station street tower university valley""".split()
)


def alike(source: Text, answer: Answer, rng: random.Random) -> Iterator[str]:
    key, line = answer.tokens(source), answer.line(source)
    if is_figure(answer):
        yield from [] if is_bounded(line) else _figures(source, answer)[:_MOST_FROM_TEXT]
        yield from other_figures(line, rng)
    elif answer.kind == "person" and all(token.tag == "NNP" for token in key):
        yield from _people(source, answer)


def is_figure(answer: Answer) -> bool:
    return answer.kind in ("time", "amount")


def _nearest_first(source: Text, answer: Answer) -> Iterator[list[Tagged]]:
    home = answer.sentences.start
    near = range(len(source.sentences))[max(home - _SENTENCES_AROUND, 0) : home + _SENTENCES_AROUND]
    return map(source.tokens, sorted(near, key=lambda at: abs(at - home)))


def _figures(source: Text, answer: Answer) -> list[str]:
    """The key, with another number of the text that has the same shape and unit."""
    key = answer.tokens(source)
    numbers = [token for token in key if token.tag == "CD"]
    if len(numbers) != 1:
        return []
    number = numbers[0]
    found = (
        Excerpt([own._replace(form=other.form) if own is number else own for own in key]).line
        for sentence in _nearest_first(source, answer)
        for other in sentence
        if other.tag == "CD" and other.lower != number.lower
        if _shape(source, other) == _shape(source, number)
    )
    return list(dict.fromkeys(found))


def _shape(source: Text, number: Tagged) -> tuple[object, ...]:
    """A year is unlike other figures or another century's, and a figure unlike a word."""
    if regex.fullmatch(r"1\d{3}|20\d\d", number.form):
        return "year", (int(number.form) + 50) // 100
    unit = regex.match(r"\s*(\p{L}+|%)", source.string, pos=number.end)
    return regex.sub(r"\p{Ll}+", "a", regex.sub(r"\d", "0", number.form)), unit and unit[1]


def _people(source: Text, answer: Answer) -> Iterator[str]:
    """Each once, by surname alone if the key is one word."""
    key = answer.tokens(source)
    names = [
        list(run)
        for sentence in _nearest_first(source, answer)
        for is_name, run in groupby(sentence, lambda t: t.entity[2:] == "PERSON" and t.tag == "NNP")
        if is_name
    ]
    seen = set(all_stems(key))
    for run in sorted(names, key=lambda run: len(run) == 1):
        is_a_place = run[-1].lower in _PLACES
        if seen.isdisjoint(all_stems(run)) and not is_a_place and (len(run) > 1 or len(key) == 1):
            yield Excerpt(run[-1:] if len(key) == 1 else run).line.removesuffix("'s")
        seen |= all_stems(run)


def cased_like(source: Text, option: str, answer: Answer) -> str:
    first = answer.tokens(source)[0]
    if first.form[0].isupper():
        return option[0].upper() + option[1:] if not first.tag.startswith("NNP") else option
    word = option.split()[0]
    is_plain = not stems(first._replace(form=word)) or source.is_plain_word(word)
    return option[0].lower() + option[1:] if is_plain else option
