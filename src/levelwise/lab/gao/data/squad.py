"""SQuAD-format files: the official JSON, or a paragraph a line, either of them gzipped or not."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from levelwise.core.errors import InputError, quote
from levelwise.lab.data.corpora import read_text
from levelwise.lab.data.json_faults import SEE_THE_FORM, json_values, refusal
from levelwise.lab.gao.data.words import split_words

_Text = Annotated[str, Field(pattern=r"\S")]
# A reader's memory grows with the square of this. SQuAD's longest paragraph has about 800.
MOST_WORDS = 1_000


def _check_words(text: str) -> str:
    if len(text) > MOST_WORDS and (count := len(split_words(text))) > MOST_WORDS:
        raise ValueError(f"has {count:,} words and marks, and the limit is {MOST_WORDS:,}")
    return text


_Short = Annotated[_Text, AfterValidator(_check_words)]


class Item(NamedTuple):
    """A question, with the place of its first answer."""

    id: str
    title: str
    context: str
    question: str
    answers: tuple[str, ...]
    start: int
    end: int


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Answer(_Part):
    text: _Text
    answer_start: int
    offset_source: str = ""

    @property
    def is_placed(self) -> bool:
        """An offset that was only guessed is wrong as often as not."""
        return self.offset_source != "heuristic"


class _Question(_Part):
    id: str = ""
    question: _Short
    answers: list[_Answer]
    difficulty: object = None


class _Paragraph(_Part):
    context: _Short
    qas: list[_Question]

    @model_validator(mode="after")
    def _answers_are_at_their_offsets(self) -> Self:
        for answer in (answer for qa in self.qas for answer in qa.answers if answer.is_placed):
            start = answer.answer_start
            if start < 0 or not self.context.startswith(answer.text, start):
                raise ValueError(f"the answer {quote(answer.text)} is not at offset {start}")
        return self


class _Line(_Paragraph):
    title: _Text


class _Article(_Part):
    title: _Text
    paragraphs: list[_Paragraph]


class _Official(_Part):
    data: list[_Article]


def read_squad(path: Path) -> list[Item]:
    """The file's questions, but for those that have no answer at a known place."""
    return [item for item, _ in read_marked_squad(path)]


def read_marked_squad(path: Path) -> list[tuple[Item, object]]:
    """Each question with what its `difficulty` holds, which is no field of SQuAD's own."""
    text = read_text(path)
    items = []
    for title, paragraph in _paragraphs(text, path):
        for qa in paragraph.qas:
            if placed := next((answer for answer in qa.answers if answer.is_placed), None):
                start = placed.answer_start + len(placed.text) - len(placed.text.lstrip())
                span = start, start + len(placed.text.strip())
                answers = tuple(answer.text for answer in qa.answers)
                item = Item(qa.id, title, paragraph.context, qa.question, answers, *span)
                items.append((item, qa.difficulty))
    if not items:
        raise InputError(f"{path} holds no question with an answer. {SEE_THE_FORM}")
    return items


def _paragraphs(text: str, path: Path) -> Iterator[tuple[str, _Paragraph]]:
    for offset, value in json_values(text, path):
        try:
            if isinstance(value, dict) and "data" in value:
                for article in _Official.model_validate(value).data:
                    yield from ((article.title, paragraph) for paragraph in article.paragraphs)
            else:
                line = _Line.model_validate(value)
                yield line.title, line
        except ValidationError as error:
            raise refusal(error, text, offset, path) from None
