"""Levels, whichever language's scale they are on."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from levelwise.core.errors import InputError, quote
from levelwise.languages import all_languages
from levelwise.languages.protocol import Language


def language_of(level: str) -> Language:
    return next(own for own in all_languages() if level in own.scale)


@cache
def rank_of(level: str) -> int:
    """0 for the easiest of its scale."""
    return language_of(level).scale.index(level)


def find_level(name: str) -> str | None:
    level = "".join(unicodedata.normalize("NFKC", name).split()).upper()
    level = level.replace("–", "-").rstrip("级級")
    for language in all_languages():
        if (found := language.level_aliases.get(level, level)) in language.scale:
            return found
    return None


def parse_level(name: str) -> str:
    level = find_level(name)
    if level is None:
        raise InputError(f"{quote(name)} is not a level. Use one of {every_level()}.")
    return level


def every_level() -> str:
    usual, *others = all_languages()
    rest = (f"or for {o.name} {o.scale[0]} to {o.scale[-2]} or {o.scale[-1]}" for o in others)
    return ", ".join([*usual.scale, *rest])


def level_range(language: Language) -> str:
    return f"{language.scale[0]} to {language.scale[-1]}"


def check_scale(levels: Mapping[str, str] | None, language: Language) -> None:
    for entry, level in (levels or {}).items():
        if level not in language.scale:
            raise InputError(
                f"The word list gives {quote(entry)} the level {level}. "
                f"{language.name} needs {level_range(language)}.",
                "word_list",
            )
