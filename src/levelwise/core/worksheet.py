"""A worksheet as it is saved. Teachers edit this by hand, so most fields may be left out."""

from typing import Annotated, Literal, Self
from zlib import crc32

from pydantic import Field, model_validator

from levelwise.core.results import Editable, Exportable, Filled, Question, Shortfall
from levelwise.core.scales import Language

Id = Annotated[
    str | None, Field(description="Keep it when editing: Anki then updates a card and adds none.")
]


def new_id(content: str) -> str:
    return f"{crc32(content.encode()):08x}"


def letters(text: str) -> str:
    """What stays the same when a sentence's parts change places."""
    return "".join(filter(str.isalnum, text.casefold()))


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


class Gap(Editable):
    before: str
    answer: Filled
    after: str

    @property
    def text(self) -> str:
        return self.before + self.answer + self.after


class GapFill(Editable):
    kind: Literal["gap_fill"] = "gap_fill"
    items: list[Gap] = Field(min_length=1)
    """The word bank is their answers."""


class Pair(Editable):
    word: Filled
    meaning: Filled

    @property
    def text(self) -> str:
        return self.word


class Matching(Editable):
    kind: Literal["matching"] = "matching"
    items: list[Pair] = Field(min_length=2, max_length=26)


class Jumble(Editable):
    id: Id = None
    parts: list[Filled] = Field(min_length=2)
    """As pupils see them."""
    answers: list[Filled] = Field(min_length=1)
    """Every order that is right."""

    @property
    def text(self) -> str:
        return self.answers[0]

    @model_validator(mode="after")
    def _made_of_the_parts(self) -> Self:
        parts = sorted(letters("".join(self.parts)))
        if any(sorted(letters(answer)) != parts for answer in self.answers):
            raise ValueError("an answer is not made of the parts")
        return self


class Ordering(Editable):
    kind: Literal["ordering"] = "ordering"
    items: list[Jumble] = Field(min_length=1)


class Statement(Editable):
    id: Id = None
    statement: Filled
    is_true: bool
    correction: str | None = None
    paragraph: int | None = None

    @property
    def text(self) -> str:
        return self.statement


class TrueFalse(Editable):
    kind: Literal["true_false"] = "true_false"
    items: list[Statement] = Field(min_length=1)


Exercise = GapFill | Matching | Ordering | TrueFalse
Item = Entry | Gap | Pair | Jumble | Statement | Question


class Worksheet(Exportable, Editable):
    id: Id = None
    title: Filled
    lang: Language = "en"
    level: str | None = None
    """The class's."""
    class_key: str | None = None
    """The saved class that the page made it for. It is never printed."""
    text: str | None
    text_level: str | None = None
    vocabulary: list[Entry]
    exercises: list[Annotated[Exercise, Field(discriminator="kind")]]
    questions: list[Question]
    notes: list[str] = Field(default=[])
    """For the teacher. They are printed with the key."""
    credits: list[str] = Field(default=[])
    shortfall: Shortfall | None
