"""WordNet's senses of a word, from the table that tools/pack_wordnet.py makes."""

import lzma
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Sense(NamedTuple):
    part: str
    uses: int
    """How often it occurs in WordNet's tagged texts."""
    synonyms: list[str]
    gloss: str
    """The definition, then any examples in quotation marks."""


@cache
def _table() -> str:
    return lzma.decompress(files(__package__).joinpath("wordnet.tsv.xz").read_bytes()).decode()


def senses(word: str) -> list[Sense]:
    """By part of speech, and the commonest first."""
    table, opening, found = _table(), f"\n{word.lower()}\t", []
    start = table.find(opening)
    while start >= 0 and table.startswith(opening, start):
        end = table.index("\n", start + 1)
        _, part, uses, synonyms, gloss = table[start + 1 : end].split("\t")
        found.append(Sense(part, int(uses), list(filter(None, synonyms.split(","))), gloss))
        start = end
    return found
