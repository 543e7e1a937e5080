"""The level scales, each from its easiest level up."""

import unicodedata
from typing import Literal

from levelwise.core.errors import InputError, quote

Language = Literal["en", "zh"]
HskEdition = Literal["2021", "2025", "2.0"]

CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")
HSK = ("HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9")
LANGUAGES: dict[str, tuple[str, tuple[str, ...]]] = {
    "en": ("English", CEFR),
    "zh": ("Chinese", HSK),
}
"""Each language's name and scale. Its code is in the packages of that name."""
RANK = {level: rank for _, scale in LANGUAGES.values() for rank, level in enumerate(scale)}
EVERY_LEVEL = f"{', '.join(CEFR)}, or for Chinese HSK1 to HSK6 or HSK7-9"
_ALIASES = {f"HSK{number}": HSK[-1] for number in (7, 8, 9)}


def find_level(name: str) -> str | None:
    level = "".join(unicodedata.normalize("NFKC", name).split()).upper().replace("–", "-")
    level = level.replace("HSK-", "HSK").rstrip("级級")
    return level if level in RANK else _ALIASES.get(level)


def parse_level(name: str) -> str:
    level = find_level(name)
    if level is None:
        raise InputError(f"{quote(name)} is not a level. Use one of {EVERY_LEVEL}.")
    return level


def language_of(level: str) -> Language:
    return "en" if level in CEFR else "zh"
