"""Lists that give words their levels, and the grades that come of them."""

import hashlib
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from levelwise.core.results import Word, WordKind
from levelwise.languages.levels import rank_of
from levelwise.languages.lists.rows import typed_words
from levelwise.languages.lists.spellings import has_gaps

_EVERY_FIELD = set(Word.model_fields)


class Grade(NamedTuple):
    lemma: str
    level: str
    estimated: bool
    known: bool

    @property
    def burden(self) -> tuple[bool, int, bool]:
        return not self.known, rank_of(self.level), self.estimated


class WordList(NamedTuple):
    name: str
    level: Callable[[str], str | None]
    """Of an entry. None for one that is not listed."""
    own_entries: Sequence[str]
    """The entries that a frequency list may lack: phrases, compounds and rare words."""
    phrases: Sequence[str] = ()
    """The entries of several words, those with gaps among them."""
    is_own: bool = False


def own_list(given: Mapping[str, str], normal: Callable[[str], str] = str.lower) -> WordList:
    """A teacher's list. An entry that occurs twice has its lower level."""
    hardest_first = sorted(given.items(), key=lambda item: -rank_of(item[1]))
    levels = {normal(word): level for row, level in hardest_first for word in typed_words([row])}
    levels.pop("", None)
    digest = hashlib.sha256(json.dumps(sorted(levels.items())).encode()).hexdigest()
    whole = [entry for entry in levels if not has_gaps(entry)]
    phrases = [entry for entry in levels if " " in entry]
    return WordList(f"own list {digest[:12]}", levels.get, whole, phrases, is_own=True)


def graded_word(text: str, start: int, end: int, kind: WordKind, grade: Grade | str) -> Word:
    """`grade` is only the lemma for a name or a number."""
    lemma, level, estimated, known = (
        (grade, None, False, False) if isinstance(grade, str) else grade
    )
    word = Word(
        text=sys.intern(text[start:end]),
        start=start,
        end=end,
        lemma=lemma,
        level=level,
        kind=kind,
        estimated=estimated,
        known=known,
    )
    # Pydantic gives each word a set of the fields' names, which is most of a long profile's memory.
    object.__setattr__(word, "__pydantic_fields_set__", _EVERY_FIELD)
    return word


def is_above(word: Word, level: str | None) -> bool:
    """Whether the word is new to a class at this level. With no level, whether it is unlisted."""
    if word.level is None or word.known:
        return False
    return word.estimated if level is None else rank_of(word.level) > rank_of(level)
