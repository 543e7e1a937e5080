"""Raised text: a note's mark, which is no part of the prose, or a power or an ending, which is."""

from collections.abc import Iterable
from itertools import groupby

import regex

RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
TAKES_POWER = r"(?<![\p{L}\d'’])(?:[kcmd]?m|ft|yd|mi|mc|[b-z]|\d{1,2})"
"""A unit, a letter or a small number."""

_RAISED = str.maketrans("0123456789-−", RAISED_DIGITS + "⁻⁻")
_POWER = regex.compile(r"[-−]?\d{1,3}")
_BASE = regex.compile(rf"(?r){TAKES_POWER}\Z")
_MARK = regex.compile(r"[\d*†‡§\p{No}\[\]()（）,–\s-]+|[\[(]?(?:[a-z]|[ivx]{2,4})[\])]?")
_TOP_OF_FRACTION = regex.compile(r"[/⁄]\d")


def join_runs(runs: Iterable[tuple[str, bool]]) -> str:
    """Each run is a text, and whether it is raised."""
    grouped = groupby(runs, key=lambda run: run[1])
    parts = [("".join(text for text, _ in own), is_raised) for is_raised, own in grouped]
    texts = ["", *(text for text, _ in parts), ""]
    return "".join(
        read_raised(*texts[at : at + 3]) if is_raised else text
        for at, (text, is_raised) in enumerate(parts)
    )


def read_raised(before: str, raised: str, after: str = "") -> str:
    """What to keep: the `th` of 4th and the ² of km², but nothing of the 2 after 1932."""
    mark = raised.strip()
    if mark.isdecimal() and _TOP_OF_FRACTION.match(after):
        return " " * before[-1:].isdecimal() + raised
    if _POWER.fullmatch(raised.rstrip()) and _BASE.search(before[-8:]):
        return raised.translate(_RAISED)
    if mark == "o" and before[-1:].isdecimal():
        return raised.replace("o", "°")
    if not _MARK.fullmatch(mark):
        return raised
    return " " * (mark != raised and not before[-1:].isspace() and not after[:1].isspace())
