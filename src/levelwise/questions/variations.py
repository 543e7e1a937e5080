"""Wrong options for a key that the text has too few phrases like: the key with one word changed."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from lemminflect import getInflection
from wordfreq import zipf_frequency

from levelwise.levels.english.classroom import is_unfit
from levelwise.levels.english.morphology import part_of_speech, possible_lemmas
from levelwise.questions.answers import Answer
from levelwise.questions.source import Source
from levelwise.questions.words import FUNCTION_WORDS, all_stems, content_words
from levelwise.runtime.masked import Blank, Filler, MaskedModel
from levelwise.text.dictionary import readings
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

_MOST_SLOTS, _FILLERS = 4, 200
# A filler's plausibility is its log probability plus these, set on the tuning articles.
_FOR_LIKENESS, _FOR_BEING_IN_THE_TEXT = 12.0, 1.5
_LEAST_PLAUSIBLE, _LEAST_LIKELY, _LEAST_LIKENESS_OF_NAMES = -3.5, -8.0, 0.2
# On the Zipf scale. A pupil must know a word that the text does not teach.
_RAREST = 3.2
_VAGUE = frozenset(
    """thing things something anything nothing everything someone everyone one ones others people
    person various certain different similar new several good great""".split()
)
_ALSO_COUNTRIES = ("china", "japan", "turkey")
_VOWELS = "aeiou"


class Variation(NamedTuple):
    text: str
    word: str
    """The one that is not the key's."""
    plausibility: float


def variations(
    source: Source, answer: Answer, model: MaskedModel, is_known: Callable[[str], bool]
) -> list[list[Variation]]:
    """A family for each word that can be changed, from left to right, the likeliest member first.

    A question's options are all of one family, or the key would be what they have in common.
    """
    sentence, key = Passage(source.joined(answer.sentences)), answer.tokens(source)
    slots = _slots(answer, key)[-_MOST_SLOTS:]
    blanks = [Blank(sentence.line, *sentence.in_line(slot)) for slot in slots]
    families = []
    for slot, fillers in zip(slots, model.fillers(blanks, _FILLERS), strict=True):
        family = [
            Variation(_with(key, slot, own.word), own.word, plausibility)
            for own in fillers
            if (plausibility := _plausibility(source, own, slot)) >= _LEAST_PLAUSIBLE
            and _can_stand_for(own.word, slot[0], key)
            and (own.word.lower() in source.spellings or _is_fit(own.word, is_known))
        ]
        families.append(sorted(family, key=lambda own: -own.plausibility))
    return families


def _slots(answer: Answer, key: list[Tagged]) -> list[list[Tagged]]:
    """A place's name changes whole, and any other name in the word that sets it apart."""
    if any(token.lower in ("and", "or") for token in key):
        # With one member changed, a list would still be partly right.
        return []
    if answer.kind == "place":
        runs = groupby(key, lambda token: token.tag.startswith("NNP"))
        return [list(run) for is_name, run in runs if is_name]
    words = [word for word in content_words(key) if word.form.isalpha()]
    if answer.kind == "thing" and key[-1].tag.startswith("NNP"):
        names = (word for word in words if _is_name(word) and not readings(word.lower))
        return [[word] for word in names if not word.entity.endswith("PERSON")]
    return [[word] for word in words if not _is_name(word) and _is_form(word.lower, word.tag)]


def _is_name(token: Tagged) -> bool:
    return token.form[0].isupper() and (token.tag[:3] == "NNP" or not readings(token.lower))


def _plausibility(source: Source, filler: Filler, slot: Sequence[Tagged]) -> float:
    # A name that the model does not know is like no other, and any at all would fill its place.
    is_unlike = _is_name(slot[0]) and filler.likeness < _LEAST_LIKENESS_OF_NAMES
    if is_unlike or filler.log_probability < _LEAST_LIKELY:
        return -float("inf")
    is_in_text = filler.word.lower() in source.spellings
    likeness = _FOR_LIKENESS * filler.likeness
    return filler.log_probability + likeness + _FOR_BEING_IN_THE_TEXT * is_in_text


def _can_stand_for(word: str, old: Tagged, key: list[Tagged]) -> bool:
    lower = word.lower()
    if not (word.isalpha() and word.isascii()) or len(word) < 3:
        return False
    if lower in FUNCTION_WORDS | _VAGUE or not all_stems(key).isdisjoint(possible_lemmas(lower)):
        return False
    if word[0].isupper() != old.form[0].isupper():
        return False
    if _is_name(old):
        return not readings(lower) or lower in _ALSO_COUNTRIES
    return _is_form(lower, old.tag)


def _is_form(word: str, tag: str) -> bool:
    """It can be a noun, verb or adjective with this tag."""
    lemmas = readings(word).get(part_of_speech(tag) or "", ()) if tag[:2] != "RB" else ()
    return any(word in getInflection(lemma, tag)[:1] for lemma in lemmas)


def _is_fit(word: str, is_known: Callable[[str], bool]) -> bool:
    is_common = zipf_frequency(word, "en") >= _RAREST
    return is_common and not is_unfit(word) and (word[0].isupper() or is_known(word))


def _with(key: list[Tagged], slot: Sequence[Tagged], word: str) -> str:
    first, last = key.index(slot[0]), key.index(slot[-1])
    tokens = [*key[:first], slot[0]._replace(form=word, end=slot[-1].end), *key[last + 1 :]]
    if first and (article := key[first - 1]).lower in ("a", "an"):
        starts = word.lower().startswith
        is_vowel = starts((*_VOWELS, "hour", "honest")) and not starts(("uni", "us", "eu"))
        tokens[first - 1] = article._replace(form=article.form[0] + "n" * is_vowel)
    return Passage(tokens).line
