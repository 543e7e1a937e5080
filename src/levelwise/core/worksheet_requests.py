"""The requests for a worksheet, and for one of its items."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictInt, StrictStr, field_validator, model_validator

from levelwise.core import limits
from levelwise.core.errors import InputError, quote
from levelwise.core.requests import (
    AnyCase,
    Level,
    QuestionRequest,
    Request,
    Seed,
    SentenceRequest,
    Text,
)
from levelwise.core.scales import LANGUAGES, RANK, language_of
from levelwise.core.worksheet import Worksheet

EXERCISES = ("matching", "gap_fill", "ordering", "true_false")
USUAL_ITEMS = 5
_CLASS_FIELDS = ("level", "word_list", "known", "hsk")


class WorksheetRequest(Request):
    level: Level
    text: Text | None = None
    words: list[Annotated[StrictStr, Field(max_length=limits.MAX_KEYWORD_CHARACTERS)]] | None = None
    translations: dict[str, str] = Field(default={})
    """The teacher's own, for some of `words`."""
    title: Annotated[StrictStr, Field(pattern=r"\S", max_length=200)] | None = None
    word_count: Annotated[StrictInt, Field(ge=0, le=limits.MAX_WORKSHEET_WORDS)] = 8
    exercises: dict[str, Annotated[StrictInt, Field(ge=0, le=limits.MAX_EXERCISE_ITEMS)]] = (
        dict.fromkeys(EXERCISES, USUAL_ITEMS)
    )
    questions: Annotated[StrictInt, Field(ge=0, le=limits.MAX_QUESTIONS)] = 10
    kind: Annotated[Literal["short", "choice"], AnyCase] = "short"
    variant: Annotated[Literal["easier", "harder"] | None, AnyCase] = None
    seed: Seed = 0

    @property
    def class_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _CLASS_FIELDS}

    def questions_of(self, difficulty: str) -> QuestionRequest:
        return QuestionRequest.parse(
            text=self.text or "",
            count=self.questions,
            difficulty=difficulty,
            kind=self.kind,
            seed=self.seed,
            **self.class_fields,
        )

    def sentences_for(self, word: str, count: int = 1) -> SentenceRequest:
        """A variant teaches the same words, in sentences one level down or up."""
        scale = LANGUAGES[language_of(self.level)][1]
        shift = {"easier": -1, None: 0, "harder": 1}[self.variant]
        level = scale[min(max(RANK[self.level] + shift, 0), len(scale) - 1)]
        fields = {**self.class_fields, "level": level}
        return SentenceRequest.parse(keywords=[word], count=count, seed=self.seed, **fields)

    @field_validator("exercises")
    @classmethod
    def _known_exercises(cls, counts: dict[str, int]) -> dict[str, int]:
        named = {re.sub(r"[ -]", "_", name.strip().lower()): n for name, n in counts.items()}
        if unknown := named.keys() - EXERCISES:
            known = ", ".join(name.replace("_", "-") for name in EXERCISES)
            raise InputError(f"There is no exercise {quote(min(unknown))}. Use {known}.")
        return named

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not self.text and not self.words:
            raise InputError("There is nothing to teach. Give a text, some words, or both.", "text")
        if len(self.words or ()) > limits.MAX_WORKSHEET_WORDS:
            raise InputError(
                f"{len(self.words or ())} words are too many for one sheet. "
                f"The limit is {limits.MAX_WORKSHEET_WORDS}.",
                "words",
            )
        return self


class ItemRequest(Request):
    level: Level
    worksheet: Worksheet
    part: Literal["vocabulary", "matching", "gap_fill", "ordering", "true_false", "questions"]
    index: Annotated[StrictInt, Field(ge=0)]
    seed: Annotated[StrictInt, Field(ge=0, lt=2**62)] = 0

    @property
    def items(self) -> list[Any]:
        if self.part in ("vocabulary", "questions"):
            return list(getattr(self.worksheet, self.part))
        own = (exercise for exercise in self.worksheet.exercises if exercise.kind == self.part)
        return [item for exercise in own for item in exercise.items]

    @property
    def item(self) -> Any:
        return self.items[self.index]

    @property
    def lesson(self) -> WorksheetRequest:
        """A request that the worksheet could have come from."""
        fields = self.model_dump(include=set(_CLASS_FIELDS))
        # A sheet that has lost its text and its words still has items to check.
        return WorksheetRequest.parse(text=self.worksheet.text, words=["_"], **fields)

    @model_validator(mode="after")
    def _has_the_item(self) -> Self:
        if self.index >= len(self.items):
            raise InputError(
                f"There is no item {self.index} in {self.part}. Count from 0.", "index"
            )
        return self
