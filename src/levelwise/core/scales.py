"""The level scales, each from its easiest level up."""

from typing import Literal

from levelwise.core.errors import InputError, quote

Language = Literal["en", "zh"]

CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")
HSK = ("HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9")
RANK = {level: rank for scale in (CEFR, HSK) for rank, level in enumerate(scale)}


def find_level(name: str) -> str | None:
    level = "".join(name.split()).upper().replace("–", "-")
    return level if level in RANK else None


def parse_level(name: str) -> str:
    level = find_level(name)
    if level is None:
        raise InputError(f"{quote(name)} is not a level. Use one of {', '.join(CEFR)}.")
    return level


def language_of(level: str) -> Language:
    return "en" if level in CEFR else "zh"
