"""What every request is made with: its common fields, and the reading of its faults."""

import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictStr,
    ValidationError,
)

from levelwise.core import limits
from levelwise.core.errors import InputError, quote

Model = TypeVar("Model", bound=BaseModel)

HALF_A_CHARACTER = re.compile("[\\ud800-\\udfff]")


def _usable_text(text: str) -> str:
    limits.check_text_length(len(text), "The text")
    if not text.strip():
        raise InputError("The text is empty. Give a text of at least one sentence.")
    return text


def check_whole(value: object, field: str) -> None:
    """Half an emoji is left where a text was cut through one, and no file or reply can hold it."""
    if isinstance(value, Mapping | list | tuple):
        for item in value:
            check_whole(item, field)
    elif isinstance(value, str) and (broken := HALF_A_CHARACTER.search(value)):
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


GivenText = Annotated[StrictStr, AfterValidator(_usable_text)]
Seed = Annotated[int, Field(ge=-(2**63), lt=2**63)]
AnyCase = BeforeValidator(_lower)


def parse_fields(kind: type[Model], fields: Mapping[str, object]) -> Model:
    """Build the model, or raise an `InputError` about its first fault."""
    check_whole(fields, "A field's name")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, InputError):
            raise cause from None
        field = str(fault["loc"][0]) if fault["loc"] else "The request"
        if fault["type"] == "missing" and len(fault["loc"]) == 1:
            raise InputError(f"{field} is missing. Add it.", field) from None
        if fault["type"] == "extra_forbidden":
            known = ", ".join(kind.model_fields)
            raise InputError(f"There is no field {quote(field)}. Use {known}.", field) from None
        message = f"{field} cannot be {quote(fault['input'])}. {fault['msg']}."
        raise InputError(message, field) from None


def check_count(count: int, limit: int, items: str) -> None:
    if not 1 <= count <= limit:
        raise InputError(
            f"Cannot write {quote(count)} {items}. Ask for at least 1; the limit is {limit}.",
            "count",
        )


def comma_separated(*typed: str) -> list[str]:
    return [part.strip() for own in typed for part in own.split(",") if part.strip()]
