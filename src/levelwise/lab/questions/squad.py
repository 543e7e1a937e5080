"""SQuAD-format files: the official JSON, or a paragraph a line, either of them gzipped or not."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from levelwise.core.errors import InputError, quote
from levelwise.lab.questions.words import split_words
from levelwise.text.files import decode, read_file, read_stream

_Text = Annotated[str, Field(pattern=r"\S")]
_SEPARATORS = re.compile(r"[\s,:]*")
_SHAPE = "See docs/lab.md for the form."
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
    text = read_text(path)
    items = []
    for title, paragraph in _paragraphs(text, path):
        for qa in paragraph.qas:
            if placed := next((answer for answer in qa.answers if answer.is_placed), None):
                start = placed.answer_start + len(placed.text) - len(placed.text.lstrip())
                span = start, start + len(placed.text.strip())
                answers = tuple(answer.text for answer in qa.answers)
                items.append(Item(qa.id, title, paragraph.context, qa.question, answers, *span))
    if not items:
        raise InputError(f"{path} holds no question with an answer. {_SHAPE}")
    return items


def read_text(path: Path) -> str:
    content = read_file(path)
    if path.suffix.lower() == ".gz":
        try:
            unpacking = io.BufferedReader(gzip.GzipFile(fileobj=io.BytesIO(content)))
            content = read_stream(unpacking, f"Once unpacked, {path}")
        except (OSError, EOFError, zlib.error):
            raise InputError(f"{path} is cut short or is not gzip. Copy it again.") from None
    return decode(content, str(path))


def json_values(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Each of the JSON values that follow one another in the text, with its offset."""
    decoder, offset = json.JSONDecoder(), 0
    while (offset := _skip(text, offset)) < len(text):
        try:
            value, end = decoder.raw_decode(text, offset)
        except json.JSONDecodeError as error:
            # A line that is cut short is noticed only on the next.
            is_cut = text[offset:].startswith('{"') and error.pos > text.find("\n", offset) > 0
            line = _line(text, offset if is_cut else error.pos)
            raise InputError(f"{path}, line {line}: not JSON ({error.msg}). {_SHAPE}") from None
        except RecursionError:
            raise InputError(f"{path}, line {_line(text, offset)}: nested too deep.") from None
        yield offset, value
        offset = end


def refusal(error: ValidationError, text: str, offset: int, path: Path) -> InputError:
    """Name the line and the field of the first fault in the JSON value at `offset`."""
    fault = error.errors()[0]
    line = _line(text, _offset_of(fault["loc"], text, offset))
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    causes = {"string_pattern_mismatch": "is empty", "model_type": "should be a JSON object"}
    cause = causes.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    where = f"{path}, line {line}" + (f", {field.lstrip('.')}" if field else "")
    return InputError(f"{where}: {cause}. {_SHAPE}")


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


def _offset_of(place: Sequence[int | str], text: str, offset: int) -> int:
    """Where the field at `place` starts, or its nearest parent if it is missing."""
    decoder = json.JSONDecoder()
    for step in place:
        cursor, index = _skip(text, offset + 1), 0
        while text[cursor] not in "]}":
            name: int | str = index
            if text[offset] == "{":
                name, cursor = decoder.raw_decode(text, cursor)
                cursor = _skip(text, cursor)
            if name == step:
                offset = cursor
                break
            cursor, index = _skip(text, decoder.raw_decode(text, cursor)[1]), index + 1
    return offset


def _skip(text: str, offset: int) -> int:
    match = _SEPARATORS.match(text, offset)
    return match.end() if match else offset


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
