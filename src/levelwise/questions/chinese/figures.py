"""Figures and dates near a key, written as it is."""

from collections.abc import Iterator
from random import Random

import regex

_LAST_IN_DIGITS = regex.compile(r"\d[\d,]*(?:\.\d+)?(?=\D*$)")
_NUMERALS = "一二三四五六七八九"
_EACH_SIDE = 4
# The greatest that the figure before each of these can be.
_GREATEST = {"月": 12, "日": 28, "号": 28, "点": 12, "世纪": 20}
_WEEKDAYS = "一二三四五六天"


def other_figures(key: str, rng: Random) -> Iterator[str]:
    """Neighbours in a row. The key may stand anywhere in it, or its place would give it away."""
    below, above = _neighbours(key)
    lower = rng.randint(0, 3)
    yield from (*below[:lower], *above[: 3 - lower], *below[lower:], *above[3 - lower :])


def _neighbours(key: str) -> tuple[list[str], list[str]]:
    """Those below it and those above, each from the nearest."""
    if found := _LAST_IN_DIGITS.search(key):
        below, above = _in_digits(found[0], key[found.end() :])
    elif found := regex.search(r"(?<=星期|周)[一二三四五六日天]", key):
        at = _WEEKDAYS.find(found[0]) % len(_WEEKDAYS)
        below, above = [*_WEEKDAYS[:at][::-1]], [*_WEEKDAYS[at + 1 :]]
    elif found := regex.search("十?[一二两三四五六七八九]|[十半]", key):
        below, above = _in_numerals(found[0], key[: found.start()], key[found.end() :])
    else:
        return [], []
    before, after = key[: found.start()], key[found.end() :]
    return [before + own + after for own in below], [before + own + after for own in above]


def _in_digits(written: str, unit: str) -> tuple[list[str], list[str]]:
    digits = written.replace(",", "")
    value, decimals = float(digits), len(digits.partition(".")[2])
    greatest = _greatest(unit)
    if unit.startswith("年代"):
        step = 10.0
    elif greatest or (unit.startswith("年") and value > 100):
        step = 3 if unit[0] in "日号" else 2 if unit[0] == "年" else 1
    else:
        # About a seventh of it, and as round as it is.
        last_place = 10.0 ** (-decimals or len(digits) - len(digits.rstrip("0")))
        step = max(round(value / 7 / last_place), 1) * last_place

    def side(sign: int) -> list[str]:
        values = (value + sign * step * count for count in range(1, _EACH_SIDE + 1))
        shape = f"{',' if ',' in written else ''}.{decimals}f"
        return [format(own, shape) for own in values if 0 < own <= (greatest or own)]

    return side(-1), side(1)


def _in_numerals(numeral: str, before: str, after: str) -> tuple[list[str], list[str]]:
    row = [*_NUMERALS, "十", *(f"十{own}" for own in _NUMERALS)]
    at = row.index(numeral.replace("两", "二")) if numeral != "半" else -1
    if not before.endswith("第") and not after.startswith(("十", "月")):
        row[1] = "两"
    # 十 is not 一十, and there is no 十百.
    least = int(after.startswith("十"))
    most = len(_NUMERALS) if after[:1] in ("十", "百", "千") else _greatest(after)
    return row[least : max(at, 0)][::-1], row[at + 1 : most]


def _greatest(unit: str) -> int | None:
    return next((most for own, most in _GREATEST.items() if unit.startswith(own)), None)
