"""The paper's two languages, each with a word list."""

from collections.abc import Callable
from functools import cache

from levelwise.lab.nie.lexis.chinese import Chinese
from levelwise.lab.nie.lexis.english import English
from levelwise.lab.nie.lexis.protocol import Lexis
from levelwise.lab.nie.recipes import Code
from levelwise.languages.examples.complexity import Complexity
from levelwise.languages.requests import Request

Levels = tuple[tuple[str, str], ...]
"""A word list as pairs. Empty means the built-in list."""

LEXES: dict[Code, Callable[[Request], Lexis]] = {"en": English, "zh": Chinese}


@cache
def lexis_for(language: Code, levels: Levels) -> Lexis:
    return LEXES[language](Request(word_list=dict(levels) or None))


@cache
def complexity_of(lexis: Lexis) -> Complexity:
    return Complexity.by_grades(lexis.scale, lexis.grade)
