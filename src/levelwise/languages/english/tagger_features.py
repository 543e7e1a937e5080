"""What the tagger sees of a token. Training and tagging share this, so they cannot drift."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray
from wordfreq import zipf_frequency

from levelwise.languages.english.morphology import readings

BUCKETS = 20_000
FEATURES = 8
DILATIONS = (1, 2, 1, 4, 2, 1)
# Empty positions between sentences, so that no convolution reaches from one into the next.
GAP = max(DILATIONS)

_REPEATS = regex.compile(r"(.)\1{2,}")


@lru_cache(maxsize=200_000)
def token_features(form: str) -> tuple[int, ...]:
    """Rows of the embedding table. Row 0 is kept for empty positions."""
    lower = form.lower()[:40]
    shape = "".join(
        "X" if char.isupper() else "x" if char.isalpha() else "9" if char.isdigit() else char
        for char in form[:40]
    )
    shape = _REPEATS.sub(r"\1\1", shape)
    frequency = int(zipf_frequency(lower, "en"))
    found = readings(lower.rsplit("-", 1)[-1])
    classes = sorted(f"{part}{lower in lemmas}" for part, lemmas in found.items())
    # Rare words share one row: too few examples reach them to learn a row of their own.
    word = lower if frequency >= 3 or len(lower) == 1 else ""
    features = (
        f"word {word}",
        f"again {word}",
        f"shape {shape}",
        f"ending {lower[-3:]}",
        f"last {lower[-2:]}",
        f"classes {classes}",
        f"frequency {frequency} {shape[0]} {bool(classes)}",
        f"first {lower[:2]}",
    )
    return tuple(1 + crc32(feature.encode()) % (BUCKETS - 1) for feature in features)


def pack(sentences: Sequence[Sequence[str]]) -> NDArray[np.int64]:
    """Lay sentences end to end, each followed by a gap: (positions, FEATURES)."""
    ids: dict[str, int] = {}
    positions: list[int] = []
    for forms in sentences:
        positions += [ids.setdefault(form, len(ids) + 1) for form in forms] + [0] * GAP
    table = np.array([(0,) * FEATURES, *map(token_features, ids)], dtype=np.int64)
    return table[positions]
