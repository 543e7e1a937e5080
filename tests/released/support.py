"""The stored files, and comparisons that let a later release add fields."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
INPUTS, RESULTS = FOLDER / "inputs", FOLDER / "results"
ENDINGS = {
    "docx": ".docx",
    "html": ".html",
    "moodle": ".xml",
    "gift": ".gift",
    "qti": ".zip",
    "anki": ".apkg",
    "csv": ".csv",
    "kahoot": ".xlsx",
    "json": ".json",
}


def read_json(path):
    return json.loads(path.read_bytes())


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def assert_holds(opened, stored, place="the file"):
    """Every field of `stored` is in `opened`, with the same value."""
    if isinstance(stored, dict):
        for name, value in stored.items():
            assert name in opened, f"{place} has lost {name}"
            assert_holds(opened[name], value, f"{place}: {name}")
    elif isinstance(stored, list):
        assert len(opened) == len(stored), place
        for index, (own, value) in enumerate(zip(opened, stored, strict=True)):
            assert_holds(own, value, f"{place}[{index}]")
    else:
        assert opened == stored, place


def assert_has_fields_of(made, stored, place="the result"):
    """A new result has every field that a stored one of its kind has, at any depth."""
    if isinstance(made, dict) and isinstance(stored, dict):
        for name, value in stored.items():
            assert name in made, f"{place} has no {name}"
            assert_has_fields_of(made[name], value, f"{place}: {name}")
    elif isinstance(made, list) and stored:
        for own in made:
            same_kind = (other for other in stored if _kind(other) == _kind(own))
            assert_has_fields_of(own, next(same_kind, stored[0]), place)


def _kind(value):
    return value.get("kind") if isinstance(value, dict) else None
