"""An English word's senses: WordNet's, and the model-written ones of `definitions.tsv`."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import log
from statistics import fmean

import regex
from wordfreq import zipf_frequency

from levelwise.core.results import Word
from levelwise.languages.dictionary import Dictionary, Sense
from levelwise.languages.english import wordnet
from levelwise.languages.english.morphology import part_of_speech
from levelwise.languages.english.teachable import is_a_label, stands_alone
from levelwise.languages.examples.keywords import PART_NAMES
from levelwise.languages.text import Text

_ASIDE = regex.compile(r"\s*\([^()]*\)")
_USES_READ = 12
# In log odds. Fitted to 131 words of the tuning articles, whose senses are model-labelled.
_RANK, _USES, _PLAINNESS = -0.25, 0.7, 0.2


class EnglishDictionary(Dictionary):
    credit = "Meanings: levelwise, with WordNet 3.0, © 2006 Princeton University."
    is_bilingual = False

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        found = [sense for sense in wordnet.senses(word) if part in (None, sense.part)]
        senses = []
        for index, own in enumerate(found):
            if wording := first_wording(own.gloss.split('"')[0]):
                rank = sum(other.part == own.part for other in found[:index])
                odds = _RANK * log(1 + rank) + _USES * log(1 + own.uses) + plainness(wording)
                description = f"{', '.join([word, *own.synonyms])}: {own.gloss}"
                senses.append(Sense(wording, own.part, odds, description))
        return senses

    def definitions(self, word: str) -> list[Sense]:
        rows = regex.findall(rf"\n{regex.escape(word.lower())}\t(.*)\t(.*)", _definitions())
        return [Sense(meaning, part or None, 0.0, meaning) for part, meaning in rows]

    def part_in(self, text: Text, use: Word) -> str | None:
        tags = (
            own.tag for own in text.tokens(text.sentence_at(use.start)) if own.start == use.start
        )
        return PART_NAMES.get(part_of_speech(next(tags, "")) or "")

    def can_teach(self, text: Text, uses: Sequence[Word], part: str | None) -> bool:
        lemma = uses[0].lemma
        if not (part and lemma.isalpha() and lemma.isascii()) or is_a_label(lemma):
            return False
        is_whole = any(stands_alone(text, own) for own in uses[:_USES_READ])
        return is_whole and bool(self.senses(lemma, part))


def first_wording(definition: str) -> str:
    """Without its asides."""
    bare = _ASIDE.sub("", definition).strip(" ;:")
    return str(bare.split(";")[0].strip(" ,:"))


def plainness(wording: str) -> float:
    """In log odds of being the sense that is meant, by the frequency of its three rarest words."""
    frequencies = sorted(zipf_frequency(word, "en") for word in wording.split())
    return _PLAINNESS * fmean(frequencies[:3] or [0])


@cache
def _definitions() -> str:
    return files(__package__).joinpath("definitions.tsv").read_text("utf-8")
