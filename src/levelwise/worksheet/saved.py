"""Opening what was saved: a worksheet, or a result of `questions` or `sentences`."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from levelwise.core.errors import InputError, quote
from levelwise.core.results import Questions, Sentences
from levelwise.documents.files import decode, read_file
from levelwise.languages.examples.keywords import without_part
from levelwise.languages.levels import find_level, language_of
from levelwise.languages.protocol import Language
from levelwise.languages.text import Text
from levelwise.tasks.entries import Entry, Example
from levelwise.worksheet.faults import faults
from levelwise.worksheet.form import Worksheet

Saved = Worksheet | Questions | Sequence[Sentences]
FORMAT = 1
_REPEATED = object()
_NOT_SPACE = re.compile(r"\S")
_REMEDY = "Correct it; docs/worksheets.md describes the fields."


def read_saved(path: Path) -> Saved:
    saved = parse_saved(decode(read_file(path), str(path)), str(path))
    refuse_faults(as_worksheet(saved), str(path))
    return saved


def refuse_faults(worksheet: Worksheet, name: str) -> None:
    for field, cause in faults(worksheet):
        raise InputError(f"{name}, {field}: {cause}. {_REMEDY}")


def parse_saved(content: str, name: str) -> Saved:
    """`sentences --from` saves several results, one a line."""
    decoder, offset, results = json.JSONDecoder(object_pairs_hook=_object), 0, []
    while following := _NOT_SPACE.search(content, offset):
        try:
            fields, offset = decoder.raw_decode(content, following.start())
            repeated = _repeated_in(fields)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{name}, line {error.lineno}: not JSON ({error.msg}). "
                "Look for a missing or extra comma or quotation mark."
            ) from None
        except (RecursionError, ValueError):
            raise InputError(f"{name} is not a result that levelwise saved.") from None
        if repeated:
            raise InputError(f"{name}, {_path(repeated)}: is given twice. Keep one of the two.")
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
        # A misspelt field is also a missing one, and the misspelling says more.
        fault = min(error.errors(), key=lambda own: own["type"] != "extra_forbidden")
        causes = {
            "missing": "is missing",
            "extra_forbidden": "is not a known field",
            "string_pattern_mismatch": "is empty",
            "value_error": fault["msg"].removeprefix("Value error, "),
        }
        cause = causes.get(fault["type"], f"cannot be {quote(fault['input'])}. {fault['msg']}")
        raise InputError(f"{name}, {_path(fault['loc'])}: {cause}. {_REMEDY}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left to itself, JSON keeps the last of two fields with one name."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        fields[name] = _REPEATED if name in fields else value
    return fields


def _repeated_in(value: Any) -> list[str | int]:
    if isinstance(value, dict | list):
        for step, own in value.items() if isinstance(value, dict) else enumerate(value):
            if (rest := _repeated_in(own)) or own is _REPEATED:
                return [step, *rest]
    return []


def _path(steps: Iterable[str | int]) -> str:
    shown = (f"[{s}]" if isinstance(s, int) else f".{quote(s)[1:-1]}" for s in steps)
    return "".join(shown).lstrip(".")


def as_worksheet(saved: Saved) -> Worksheet:
    if isinstance(saved, Worksheet):
        return saved
    if isinstance(saved, Questions):
        return Worksheet(
            signature=saved.signature,
            title=Text(saved.text).paragraphs.title or "Reading",
            text=saved.text,
            vocabulary=[],
            exercises=[],
            questions=saved.questions,
            shortfall=saved.shortfall,
        )
    return Worksheet(
        signature=saved[0].signature,
        title="Example sentences",
        lang=_language(saved[0]).code,
        text=None,
        vocabulary=[_entry(result) for result in saved],
        exercises=[],
        questions=[],
        shortfall=None,
    )


def _language(result: Sentences) -> Language:
    """By the levels of its words, or else by its keywords' script."""
    levels = (find_level(word.level or "") for own in result.sentences for word in own.words)
    level = next(filter(None, levels), None)
    return language_of(level) if level else Text(" ".join(result.keywords)).language


def _entry(result: Sentences) -> Entry:
    examples = [
        Example(text=sentence.text, pinyin=sentence.pinyin) for sentence in result.sentences
    ]
    return Entry(word=", ".join(map(without_part, result.keywords)), examples=examples)
