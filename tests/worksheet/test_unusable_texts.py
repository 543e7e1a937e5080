"""Checking or replacing an item on a sheet whose text was edited by hand. No model is loaded."""

import json
from pathlib import Path

import pytest

from levelwise import InputError
from levelwise.core.limits import MAX_TEXT_CHARACTERS
from levelwise.worksheet.checking import check_item
from levelwise.worksheet.replacing import replace_item
from levelwise.worksheet.requests import ItemRequest

SHEET = Path(__file__).parents[2] / "examples" / "seed-vault.json"


@pytest.mark.parametrize("part", ["true_false", "questions"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "has no text"), (" \n", "has no text"), ("a" * (MAX_TEXT_CHARACTERS + 1), "limit")],
    ids=["none", "blank", "too long"],
)
def test_the_cause_is_named(part, text, cause):
    sheet = {**json.loads(SHEET.read_bytes()), "text": text}
    request = ItemRequest(level="B1", worksheet=sheet, part=part, index=0)
    [warning] = check_item(request)
    assert cause in warning
    with pytest.raises(InputError, match=cause):
        replace_item(request)
