"""What the jobs return. Every offset indexes the `text` beside it."""

from importlib.metadata import version
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_serializer, model_validator

from levelwise.core.fields import HALF_A_CHARACTER

VERSION = version("levelwise")

Difficulty = Literal["easy", "hard"]
WordKind = Literal["word", "name", "number"]
Filled = Annotated[str, Field(pattern=r"\S")]

# Fields that not every file has. One that was never given is not written, so that a file which is
# opened and saved again stays as it was.
_OPTIONAL = frozenset({"accepted", "translation", "class_key"})


class Editable(BaseModel):
    """A part of a saved result that teachers edit by hand."""

    # A misspelt field would otherwise be lost without a word.
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    # A return type would take the place of the fields in the published schemas.
    @model_serializer(mode="wrap")
    def _as_given(self, dump):  # type: ignore[no-untyped-def]
        absent = _OPTIONAL - self.model_fields_set
        return {name: value for name, value in dump(self).items() if name not in absent}


class Signature(Editable):
    """What a result depends on, beside its request."""

    version: str = VERSION
    models: list[str]
    word_list: str
    seed: int | None = None


class Result(BaseModel):
    format: Literal[1] = 1
    signature: Signature


class Exportable(Result):
    @model_validator(mode="before")
    @classmethod
    def _can_be_saved(cls, fields: Any) -> Any:
        return _mended(fields)


def _mended(value: Any, depth: int = 0) -> Any:
    """Half an emoji, which no file can hold, becomes the mark that programs show for it."""
    if isinstance(value, str):
        return HALF_A_CHARACTER.sub("\ufffd", value)
    # No field lies deeper, so validation refuses what does.
    if isinstance(value, list) and depth < 8:
        return [_mended(own, depth + 1) for own in value]
    if isinstance(value, dict) and depth < 8:
        return {_mended(name): _mended(own, depth + 1) for name, own in value.items()}
    return value


class Shortfall(Editable):
    wanted: int
    made: int
    reason: str


class Word(BaseModel):
    text: str
    start: int
    end: int
    lemma: str
    level: str | None
    """Null for a name or a number."""
    kind: WordKind
    estimated: bool
    """The word is on no list, and its level follows from its frequency."""
    known: bool = False
    """The word is among those that the request says the class knows."""


class Profile(Result):
    text: str
    words: list[Word]
    coverage: dict[str, float]
    """For each level, the share of words at or below it, names and numbers aside."""
    level: str
    score: float
    """From 1, the lowest level, to 6 for C2 or 7 for HSK7-9."""
    above: list[str]
    """Lemmas over the requested level, in the order in which they first occur."""


class Question(Editable):
    question: Filled
    answer: Filled
    answer_start: int
    answer_end: int
    evidence_start: int
    evidence_end: int
    difficulty: Difficulty
    difficulty_score: float = Field(ge=0, le=1)
    """The estimated share of machine readers that would miss the answer."""
    options: list[str] | None = None
    accepted: list[Filled] = []
    """Other right wordings of the answer."""

    @model_validator(mode="after")
    def _key_is_one_option(self) -> Self:
        if self.options is not None and (
            len(self.options) < 2 or self.options.count(self.answer) != 1
        ):
            raise ValueError("its options must be two or more, and exactly one must be its answer")
        return self


class Questions(Exportable):
    text: str
    questions: list[Question]
    shortfall: Shortfall | None


class Sentence(Editable):
    text: str
    words: list[Word]
    pinyin: str | None = None
    doubtful: bool = False
    """It passed the checks, but is more likely unusable than not. There was no better one."""


class Sentences(Exportable):
    keywords: list[str]
    sentences: list[Sentence]
    shortfall: Shortfall | None
