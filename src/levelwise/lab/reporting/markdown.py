"""Pieces of a report's page."""

import re
from collections.abc import Iterable, Sequence

from levelwise.lab.measures.intervals import Estimate

_MARKUP = re.compile(r"[\\`*_\[\]<>|&#~]")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def cell(ours: Estimate | None, theirs: float | None = None, digits: int = 2) -> str:
    """Our figure, its interval, and the paper's in italics."""
    shown = "–"
    if ours:
        shown = f"{ours['value']:.{digits}f} [{ours['low']:.{digits}f}, {ours['high']:.{digits}f}]"
    return shown if theirs is None else f"{shown} *{theirs:.{digits}f}*"


def plain(text: str) -> str:
    """Text from the data or a model, which must not be read as markup."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
