"""A Chinese word's English glosses, from CC-CEDICT, and its model-written example."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import log

import regex
import rjieba

from levelwise.core.results import Word
from levelwise.languages.chinese.pinyin import usual_entry
from levelwise.languages.chinese.script import simplified
from levelwise.languages.dictionary import Dictionary, Sense
from levelwise.languages.english import wordnet
from levelwise.languages.english.dictionary import first_wording, plainness
from levelwise.languages.text import Text

_NOT_A_MEANING = regex.compile(r"\p{Han}|^(?:surname|also pr|Taiwan pr|variant|old variant|see )")
_JIEBA_PARTS = {"n": "noun", "a": "adjective", "d": "adverb", "c": "conjunction", "v": "verb"}


class Cedict(Dictionary):
    credit = "Meanings: CC-CEDICT, published by MDBG, CC BY-SA 4.0."

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        entry = usual_entry(simplified(word))
        glosses = (own for own in (entry.senses if entry else []) if not _NOT_A_MEANING.search(own))
        # It has no counts of uses, so its order says more than WordNet's.
        senses = [
            Sense(gloss, _part_of_gloss(gloss), plainness(gloss) - log(1 + rank), gloss)
            for rank, gloss in enumerate(glosses)
        ]
        if part is None:
            return senses
        # A gloss shows only whether it is a verb's.
        return [sense for sense in senses if (sense.part == "verb") == (part == "verb")] or senses

    def example(self, word: str, meaning: str | None = None) -> str | None:
        """There is one for each word, whatever the meaning."""
        row = regex.search(rf"\n{regex.escape(word)}\t(.*)", _examples())
        return str(row[1]) if row else None

    def part_of(self, word: str, senses: Sequence[Sense]) -> str | None:
        """jieba gives a word one tag whatever its use, so a verb is known by its gloss."""
        tagged = _JIEBA_PARTS.get(rjieba.tag(simplified(word))[-1][1][0])
        parts = (sense.part or (None if tagged == "verb" else tagged) for sense in senses)
        return ", ".join(dict.fromkeys(filter(None, parts))) or tagged

    def can_teach(self, text: Text, uses: Sequence[Word], part: str | None) -> bool:
        return len(uses[0].lemma) > 1 and bool(self.senses("".join(uses[0].text.split())))


def _part_of_gloss(gloss: str) -> str | None:
    if gloss.startswith("to "):
        return "verb"
    parts = {sense.part for sense in wordnet.senses(first_wording(gloss))}
    return parts.pop() if len(parts) == 1 else None


@cache
def _examples() -> str:
    return files(__package__).joinpath("examples.tsv").read_text("utf-8")
