"""The words that a sheet teaches."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from pydantic import Field

from levelwise.core.results import Editable, Filled
from levelwise.languages.examples.draft import Draft

_EXAMPLES = 2


class Example(Editable):
    text: Filled
    pinyin: str | None = None


class Entry(Editable):
    """A word to teach."""

    word: Filled
    pinyin: str | None = None
    part_of_speech: str | None = None
    level: str | None = None
    meaning: str | None = None
    """Null where the sense is unsure. The sheet then has a line to write on."""
    translation: str | None = None
    """From the teacher's word list. It is printed beside the meaning."""
    other_meanings: list[str] = Field(default=[])
    """The dictionary's next most likely senses, to choose from. They are never printed."""
    examples: list[Example] = Field(default=[])


class Taught(NamedTuple):
    """A word while its sheet is made. Tasks take some of its sentences, and it keeps the rest."""

    entry: Entry
    sentences: Sequence["Draft"] = ()
    """The best first."""

    def can_spare(self, sentence: "Draft", printed: Container[str]) -> bool:
        """It keeps at least one."""
        free = [own for own in self.sentences if own.text not in printed]
        return sentence in free and len(free) > 1

    def finished(self, printed: Container[str] = ()) -> Entry:
        free = [own for own in self.sentences if own.text not in printed]
        examples = [Example(text=own.text, pinyin=own.pinyin) for own in free[:_EXAMPLES]]
        return self.entry.model_copy(update={"examples": examples})
