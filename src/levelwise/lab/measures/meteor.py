"""METEOR 1.5, which is a Java program."""

import shutil
from collections.abc import Hashable, Sequence
from functools import cache
from typing import Any

from levelwise.core.errors import LevelwiseError
from levelwise.lab.measures.intervals import Estimate, estimate, rounded


def has_java() -> bool:
    return shutil.which("java") is not None


def meteor(
    written: Sequence[str], references: Sequence[Sequence[str]], groups: Sequence[Hashable]
) -> Estimate:
    """Of texts that are already split into words by spaces."""
    wanted = dict(enumerate(map(list, references)))
    try:
        score, each = _scorer().compute_score(wanted, {n: [text] for n, text in enumerate(written)})
    except (OSError, ValueError) as error:
        # Its lock is left held, and its destructor would wait for that for ever.
        _scorer().lock.release()
        _scorer.cache_clear()
        raise LevelwiseError(f"METEOR stopped ({error}). Check that `java` runs.") from None
    # The program gives only the corpus's score and each text's. The spread of the texts' mean,
    # weighted by length as the corpus's score is, stands in for the spread of that score.
    lengths = [len(texts[0].split()) for texts in references]
    rows = [(100 * own * length, length) for own, length in zip(each, lengths, strict=True)]
    spread = estimate(rows, groups, lambda totals: totals[0] / totals[1])
    shift = 100 * score - spread["value"]
    return rounded(100 * score, spread["low"] + shift, spread["high"] + shift)


@cache
def _scorer() -> Any:
    from pycocoevalcap.meteor.meteor import Meteor

    return Meteor()
