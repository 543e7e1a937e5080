"""English words that are new to a class, and yet not worth teaching."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import takewhile

import regex

from levelwise.languages.english import wordnet
from levelwise.languages.english.phrases import Phrases
from levelwise.languages.splitting.tokens import Tagged

_UNIT = regex.compile(
    r"^(?:an?|the) [^;\"]{0,30}\bunit "
    r"(?:of (?:money|length|area|weight|mass|volume|capacity|power|energy)|in|equal)|monetary unit"
)
# In tokens: how far a particle may stand behind its verb, and an idiom's start before a word.
_PARTICLE_REACH, _IDIOM_REACH = 3, 7


def is_part_of_a_name(tokens: Sequence[Tagged], at: int) -> bool:
    """Such as `Arctic`, or the `Gene` of `Gene Kelly` at a sentence's start."""
    is_first = not any(own.is_word for own in tokens[:at])
    goes_on = any(own.form[0].isupper() for own in tokens[at + 1 : at + 2])
    return tokens[at].form[0].isupper() and (goes_on or not is_first)


def is_part_of_a_phrase(tokens: Sequence[Tagged], at: int, lemma: str) -> bool:
    """Its own meaning would not explain `motor show`, `opt out` or `take for granted`."""
    before = [own.lower for own in tokens[max(at - 1, 0) : at]]
    if tokens[at].role in ("compound", "prt") or before == ["-"] or _has_a_particle(tokens, at):
        return True
    after = [own.lower for own in tokens[at + 1 : at + 2]]
    pairs = (" ".join(own) for own in ([*before, lemma], [lemma, *after]) if len(own) > 1)
    if any(sense.part == "noun" for own in pairs for sense in wordnet.senses(own)):
        return True
    idioms = (_idioms().use_at(tokens, start) for start in range(max(at - _IDIOM_REACH, 0), at + 1))
    return any(at in own.places for own in idioms if own)


def _has_a_particle(tokens: Sequence[Tagged], at: int) -> bool:
    later = tokens[at + 1 : at + 1 + _PARTICLE_REACH]
    near = takewhile(lambda own: own.is_word and not own.tag.startswith("VB"), later)
    return tokens[at].tag.startswith("VB") and any(own.role == "prt" for own in near)


@cache
def _idioms() -> Phrases:
    return Phrases(files(__package__).joinpath("idioms.txt").read_text("utf-8").splitlines())


def is_a_label(lemma: str) -> bool:
    """A currency or a unit, such as `yen`: the figure beside it explains it."""
    nouns = [sense for sense in wordnet.senses(lemma) if sense.part == "noun"]
    # A lead of one use in WordNet's texts says nothing of which sense is the usual one.
    return any(_UNIT.search(own.gloss) for own in nouns if own.uses >= nouns[0].uses - 1)
