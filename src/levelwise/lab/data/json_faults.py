"""JSON files whose faults are named by their line."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from levelwise.core.errors import InputError

SEE_THE_FORM = "See docs/lab.md for the form."
_SEPARATORS = re.compile(r"[\s,:]*")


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
            raise InputError(
                f"{path}, line {line}: not JSON ({error.msg}). {SEE_THE_FORM}"
            ) from None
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
    return InputError(f"{where}: {cause}. {SEE_THE_FORM}")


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
