"""A blind review's two files: the sheet that a run writes, and the ratings that come back."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from levelwise.core.errors import InputError
from levelwise.core.writing import write_file
from levelwise.lab.data.corpora import read_text
from levelwise.lab.data.json_faults import refusal
from levelwise.models.notices import notify

Rating = TypeVar("Rating", bound=BaseModel)

SHEET, RATINGS = "review-sheet.json", "review-ratings.json"
PLANTED, _LEAST_CAUGHT = 10, 8
NOT_RATED = f"Not rated. Give `{SHEET}` to a rater, save `{RATINGS}` beside it, and run again."


class Ratings(BaseModel, Generic[Rating]):
    rated_by: str
    ratings: dict[str, Rating]


def write_sheet(out: Path, scales: Mapping[str, str], example: BaseModel, **items: object) -> None:
    form = {"rated_by": "who rated", "ratings": {"an item's id": example.model_dump()}}
    sheet = {"scales": scales, f"form of {RATINGS}": form, **items}
    write_file(out / SHEET, json.dumps(sheet, indent=1, ensure_ascii=False))


def read_ratings(out: Path, kind: type[Rating], ids: Iterable[str]) -> Ratings[Rating] | None:
    path = out / RATINGS
    if not path.exists():
        return None
    text = read_text(path)
    try:
        given = Ratings[kind].model_validate(json.loads(text))  # type: ignore[valid-type]
    except ValidationError as error:
        raise refusal(error, text, 0, path) from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not JSON ({error.msg}).") from None
    if missing := [name for name in ids if name not in given.ratings]:
        notify(f"{path} lacks {len(missing)} ratings, such as {missing[0]}, so it is left out.")
        return None
    return given


def counts(caught: int) -> bool:
    """Whether a review that caught so many of the planted faults is to be believed."""
    if caught < _LEAST_CAUGHT:
        notify(f"The review caught {caught} of {PLANTED} planted faults, so it is left out.")
    return caught >= _LEAST_CAUGHT
