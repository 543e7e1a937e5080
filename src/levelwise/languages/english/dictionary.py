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
from levelwise.languages.english.teachable import is_a_label, is_part_of_a_name, is_part_of_a_phrase
from levelwise.languages.examples.keywords import PART_NAMES
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text

_ASIDE = regex.compile(r"\s*\([^()]*\)")
_NOUN_ROLES = ("nsubj", "dobj", "pobj")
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
        rows = regex.findall(rf"\n{regex.escape(word.lower())}\t(.*)\t(.*)\t(.*)", _definitions())
        return [Sense(own, part or None, 0.0, own, example) for part, own, example in rows]

    def part_in(self, text: Text, use: Word) -> str | None:
        tokens, at = _place(text, use)
        if at is None:
            return None
        # The tagger takes the `stable` of `into the stable` for an adjective, but sees its role.
        is_noun = tokens[at].tag == "JJ" and tokens[at].role in _NOUN_ROLES
        if is_noun and any(own.part == "noun" for own in self.definitions(use.lemma)):
            return "noun"
        return PART_NAMES.get(part_of_speech(tokens[at].tag) or "")

    def stands_alone(self, text: Text, use: Word) -> bool:
        tokens, at = _place(text, use)
        if (
            at is None
            or is_part_of_a_name(tokens, at)
            or is_part_of_a_phrase(tokens, at, use.lemma)
        ):
            return False
        # `Isolated` and `the slashing` are words of their own, which the lemma would not explain.
        token = tokens[at]
        if token.lower == use.lemma or not token.lower.endswith(("ed", "ing")):
            return True
        is_adjective = any(own.part == "adjective" for own in self.definitions(token.lower))
        return not (token.tag == "NN" or (is_adjective and token.tag in ("VBN", "VBG", "JJ")))

    def can_teach(self, text: Text, uses: Sequence[Word], part: str | None) -> bool:
        lemma = uses[0].lemma
        if not (part and lemma.isalpha() and lemma.isascii()) or is_a_label(lemma):
            return False
        # A word that learners' dictionaries lack is worth a lesson only if the text leans on it.
        is_listed = any(own.part == part for own in self.definitions(lemma))
        return is_listed or (len(uses) > 1 and bool(self.senses(lemma, part)))


def _place(text: Text, use: Word) -> tuple[list[Tagged], int | None]:
    """Its sentence's tokens, and which of them it is."""
    tokens = text.tokens(text.sentence_at(use.start))
    return tokens, next((at for at, own in enumerate(tokens) if own.start == use.start), None)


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
