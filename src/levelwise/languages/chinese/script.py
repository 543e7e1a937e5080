"""Simplified and traditional characters. Everything is looked up in simplified ones."""

import unicodedata
from functools import cache

from opencc import OpenCC

from levelwise.documents.han import HAN, without_radicals

# Forms that OpenCC leaves alone, and that no list holds.
_VARIANTS = str.maketrans("妳牠", "你它")


@cache
def _converter(name: str) -> OpenCC:
    return OpenCC(name)


def is_traditional(text: str) -> bool:
    """Whether more of its characters are only traditional than only simplified."""
    characters = set("".join(HAN.findall(text)))
    return sum(map(_is_only_traditional, characters)) > sum(map(_is_only_simplified, characters))


def simplified(text: str) -> str:
    """Of the same length, so that offsets carry over."""
    return str(HAN.sub(lambda run: _simplify(run[0]), text))


def traditional(text: str) -> str:
    """As Taiwan writes it."""
    return str(HAN.sub(lambda run: _convert("s2tw", run[0]), text))


def _simplify(run: str) -> str:
    run = "".join(unicodedata.normalize("NFC", character) for character in without_radicals(run))
    # Taiwan's 著 is also 着, but that rule would spoil the simplified 显著.
    name = "t2s" if any(map(_is_only_simplified, run)) else "tw2s"
    return _convert(name, run).translate(_VARIANTS).replace("甚么", "什么")


def _convert(name: str, run: str) -> str:
    converted: str = _converter(name).convert(run)
    return converted if len(converted) == len(run) else run


@cache
def _is_only_traditional(character: str) -> bool:
    return _convert("t2s", character) != character and not character.encode("gb2312", "ignore")


@cache
def _is_only_simplified(character: str) -> bool:
    return _convert("s2t", character) != character and not character.encode("big5", "ignore")
