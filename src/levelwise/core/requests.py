"""One request model for each job. Requests hold contents, never paths."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from levelwise.core import limits
from levelwise.core.errors import InputError, quote
from levelwise.core.scales import HskEdition, Language, language_of, parse_level

Model = TypeVar("Model", bound=BaseModel)

_SURROGATE = re.compile("[\\ud800-\\udfff]")


def _usable_text(text: str) -> str:
    limits.check_text_length(len(text), "The text")
    if not text.strip():
        raise InputError("The text is empty. Give a text of at least one sentence.")
    return text


def _check_whole(value: object, field: str) -> None:
    """Half an emoji is left where a text was cut through one, and no file or reply can hold it."""
    if isinstance(value, Mapping | list | tuple):
        for item in value:
            _check_whole(item, field)
    elif isinstance(value, str) and (broken := _SURROGATE.search(value)):
        at = broken.start()
        place = f"at offset {at}" if field == "text" else f"in {quote(value)}"
        after = f", after {quote(value[max(at - 30, 0) : at])}" if field == "text" and at else ""
        raise InputError(
            f"{'The text' if field == 'text' else field} has half a character {place}{after}, "
            "perhaps of an emoji. Delete it, or type that part again.",
            field,
        )


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _edition(value: object) -> object:
    name = value if value is None else str(value).strip()
    return "2.0" if name == "2" else name


Text = Annotated[StrictStr, AfterValidator(_usable_text)]
Level = Annotated[str, AfterValidator(parse_level)]
Seed = Annotated[int, Field(ge=-(2**63), lt=2**63)]
AnyCase = BeforeValidator(_lower)


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    level: Level | None = None
    word_list: dict[str, Level] | None = Field(default=None, min_length=1)
    known: list[str] | None = None
    hsk: Annotated[HskEdition | None, BeforeValidator(_edition)] = None
    lang: Annotated[Language | None, AnyCase] = None

    @property
    def named_levels(self) -> list[str]:
        return [self.level] if self.level else []

    @property
    def language(self) -> Language | None:
        """None where only the script can tell."""
        by_level = next(map(language_of, self.named_levels), None)
        return self.lang or by_level or ("zh" if self.hsk else None)

    @field_validator("*", mode="before")
    @classmethod
    def _whole_characters(cls, value: object, info: ValidationInfo) -> object:
        _check_whole(value, str(info.field_name))
        return value

    @model_validator(mode="after")
    def _in_one_language(self) -> Self:
        for level in self.named_levels:
            if language_of(level) != self.language:
                raise InputError(
                    f"The level {level} does not go with the language {self.language!r}. "
                    "Use CEFR levels for English and HSK levels for Chinese.",
                    "level",
                )
        if self.hsk and (self.language != "zh" or self.word_list):
            other = "your own word list" if self.word_list else "English"
            raise InputError(
                f"The HSK {self.hsk} list does not go with {other}. Leave hsk out.", "hsk"
            )
        return self

    @classmethod
    def parse(cls, **fields: Any) -> Self:
        return parse_fields(cls, fields)


def parse_fields(kind: type[Model], fields: Mapping[str, object]) -> Model:
    """Build the model, or raise an `InputError` about its first fault."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, InputError):
            raise cause from None
        field = str(fault["loc"][0]) if fault["loc"] else "A field's name"
        if fault["type"] == "missing" and len(fault["loc"]) == 1:
            raise InputError(f"{field} is missing. Add it.", field) from None
        if fault["type"] == "extra_forbidden":
            known = ", ".join(kind.model_fields)
            raise InputError(f"There is no field {quote(field)}. Use {known}.", field) from None
        message = f"{field} cannot be {quote(fault['input'])}. {fault['msg']}."
        raise InputError(message, field) from None


class ProfileRequest(Request):
    text: Text


class QuestionRequest(Request):
    text: Text
    count: StrictInt = 10
    difficulty: Annotated[Literal["easy", "hard", "mixed"], AnyCase] = "mixed"
    answers: list[StrictStr | tuple[int, int]] | None = None
    kind: Annotated[Literal["short", "choice"], AnyCase] = "short"
    seed: Seed = 0

    @property
    def wanted(self) -> int:
        return self.count if self.answers is None else len(self.answers)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.answers == []:
            raise InputError("answers is empty. Give an answer, or leave answers out.", "answers")
        _check_count(self.wanted, limits.MAX_QUESTIONS, "questions")
        if self.language == "zh":
            raise InputError(
                "Questions need English text, and Chinese or one of its levels was asked for. "
                "Use a level from A1 to C2.",
                "level",
            )
        return self


class SentenceRequest(Request):
    keywords: list[StrictStr]
    levels: list[Level] | None = Field(default=None, min_length=1)
    count: StrictInt = 3
    length: tuple[int, int] | None = None
    syntax: Annotated[Literal["simple", "complex"] | None, AnyCase] = None
    doubtful: bool = False
    seed: Seed = 0

    @property
    def named_levels(self) -> list[str]:
        return self.levels or super().named_levels

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not 1 <= len(self.keywords) <= limits.MAX_KEYWORDS:
            raise InputError(
                f"{len(self.keywords)} keywords were given. "
                f"Give from 1 to {limits.MAX_KEYWORDS} for one sentence.",
                "keywords",
            )
        _check_count(self.count, limits.MAX_SENTENCES, "sentences")
        if self.level and self.levels:
            raise InputError("Both level and levels were given. Give only one of them.", "levels")
        if not self.named_levels and self.word_list is None:
            raise InputError(
                "No level was given. Give a level such as A2, or a word list.", "level"
            )
        if self.length and not 1 <= self.length[0] <= self.length[1] <= limits.MAX_SENTENCE_WORDS:
            raise InputError(
                f"The length {self.length[0]}-{self.length[1]} cannot be used. Give the fewest "
                f"words and then the most, from 1 to {limits.MAX_SENTENCE_WORDS}.",
                "length",
            )
        return self


def _check_count(count: int, limit: int, items: str) -> None:
    if not 1 <= count <= limit:
        raise InputError(
            f"Cannot write {quote(count)} {items}. Ask for at least 1; the limit is {limit}.",
            "count",
        )
