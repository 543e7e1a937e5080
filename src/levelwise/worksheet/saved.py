"""Opening what was saved: a worksheet, or a result of `questions` or `sentences`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from levelwise.core.errors import InputError, quote
from levelwise.core.results import Questions, Sentences
from levelwise.core.worksheet import Entry, Example, Worksheet
from levelwise.sentences.parts_of_speech import without_part
from levelwise.text.files import decode, read_file
from levelwise.text.language import has_han
from levelwise.worksheet.paragraphs import Paragraphs

Saved = Worksheet | Questions | Sequence[Sentences]
FORMAT = 1
_NOT_SPACE = re.compile(r"\S")
_REMEDY = "Correct it; docs/worksheets.md describes the fields."


def read_saved(path: Path) -> Saved:
    return parse_saved(decode(read_file(path), str(path)), str(path))


def parse_saved(content: str, name: str) -> Saved:
    """`sentences --from` saves several results, one a line."""
    decoder, offset, results = json.JSONDecoder(), 0, []
    while following := _NOT_SPACE.search(content, offset):
        try:
            fields, offset = decoder.raw_decode(content, following.start())
        except json.JSONDecodeError as error:
            raise InputError(
                f"{name}, line {error.lineno}: not JSON ({error.msg}). "
                "Look for a missing or extra comma or quotation mark."
            ) from None
        except (RecursionError, ValueError):
            raise InputError(f"{name} is not a result that levelwise saved.") from None
        results.append(parse_result(fields, name))
    lists = [result for result in results if isinstance(result, Sentences)]
    if results and len(lists) == len(results):
        return lists
    if len(results) != 1 or isinstance(results[0], Sentences):
        raise InputError(f"{name} holds {len(results)} results. Export one at a time.")
    return results[0]


def parse_result(fields: Any, name: str) -> Worksheet | Questions | Sentences:
    if not isinstance(fields, dict) or "format" not in fields:
        raise InputError(f"{name} has no field format, so it is not a result that levelwise saved.")
    if isinstance(fields["format"], int) and fields["format"] > FORMAT:
        raise InputError(
            f"{name}, format: {fields['format']} is from a newer levelwise. Upgrade to open it."
        )
    if "coverage" in fields:
        raise InputError(f"{name} is a profile. Export a worksheet, questions or sentences.")
    is_worksheet = not fields.keys().isdisjoint(["title", "vocabulary", "exercises"])
    kind = Worksheet if is_worksheet else Sentences if "keywords" in fields else Questions
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
        causes = {
            "missing": "is missing",
            "extra_forbidden": "is not a known field",
            "string_pattern_mismatch": "is empty",
            "value_error": fault["msg"].removeprefix("Value error, "),
        }
        cause = causes.get(fault["type"], f"cannot be {quote(fault['input'])}. {fault['msg']}")
        raise InputError(f"{name}, {''.join(steps).lstrip('.')}: {cause}. {_REMEDY}") from None


def as_worksheet(saved: Saved) -> Worksheet:
    if isinstance(saved, Worksheet):
        return saved
    if isinstance(saved, Questions):
        return Worksheet(
            signature=saved.signature,
            title=Paragraphs(saved.text).title or "Reading",
            text=saved.text,
            vocabulary=[],
            exercises=[],
            questions=saved.questions,
            shortfall=saved.shortfall,
        )
    return Worksheet(
        signature=saved[0].signature,
        title="Example sentences",
        lang="zh" if has_han("".join(saved[0].keywords)) else "en",
        text=None,
        vocabulary=[_entry(result) for result in saved],
        exercises=[],
        questions=[],
        shortfall=None,
    )


def _entry(result: Sentences) -> Entry:
    examples = [
        Example(text=sentence.text, pinyin=sentence.pinyin) for sentence in result.sentences
    ]
    return Entry(word=", ".join(map(without_part, result.keywords)), examples=examples)
