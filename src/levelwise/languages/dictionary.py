"""What the dictionaries say that a word can mean."""

from typing import NamedTuple

import regex

from levelwise.languages.chinese.pinyin import usual_entry
from levelwise.languages.chinese.script import simplified
from levelwise.languages.detection import has_han
from levelwise.languages.english import wordnet

_ASIDE = regex.compile(r"\s*\([^()]*\)")
_NOT_A_MEANING = regex.compile(r"\p{Han}|^(?:surname|also pr|Taiwan pr|variant|old variant|see )")
OTHER_MEANINGS = 4


class Sense(NamedTuple):
    wording: str
    part: str | None
    rank: int
    """Among the word's senses of its part of speech."""
    uses: int
    description: str
    """All that the dictionary says of it."""


class Meaning(NamedTuple):
    wording: str | None
    """None where none passed the checks."""
    part: str | None
    others: list[str]
    """The dictionary's likeliest senses, for the teacher to choose from."""


def senses_of(word: str, part: str | None) -> list[Sense]:
    return _chinese_senses(word, part) if has_han(word) else _english_senses(word, part)


def _english_senses(word: str, part: str | None) -> list[Sense]:
    found = [sense for sense in wordnet.senses(word) if part in (None, sense.part)]
    senses = (
        Sense(
            wording=_first_wording(sense.gloss.split('"')[0]),
            part=sense.part,
            rank=sum(other.part == sense.part for other in found[:index]),
            uses=sense.uses,
            description=f"{', '.join([word, *sense.synonyms])}: {sense.gloss}",
        )
        for index, sense in enumerate(found)
    )
    return [sense for sense in senses if sense.wording]


def _chinese_senses(word: str, part: str | None) -> list[Sense]:
    entry = usual_entry(simplified(word))
    wordings = (
        sense for sense in (entry.senses if entry else []) if not _NOT_A_MEANING.search(sense)
    )
    senses = [
        Sense(wording, _part_of_gloss(wording), rank, 0, wording)
        for rank, wording in enumerate(wordings)
    ]
    if part is None:
        return senses
    # A gloss shows only whether it is a verb's.
    return [sense for sense in senses if (sense.part == "verb") == (part == "verb")] or senses


def _part_of_gloss(gloss: str) -> str | None:
    if gloss.startswith("to "):
        return "verb"
    parts = {sense.part for sense in wordnet.senses(_first_wording(gloss))}
    return parts.pop() if len(parts) == 1 else None


def _first_wording(definition: str) -> str:
    """Without its asides."""
    bare = _ASIDE.sub("", definition).strip(" ;:")
    return str(bare.split(";")[0].strip(" ,:"))
