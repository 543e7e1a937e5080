"""An extractive reader: where a passage answers a question, if it does."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Encoding

from levelwise.models.encoders.body import Encoder, Floats
from levelwise.models.memory import kept_in_memory

_LONGEST_ANSWER = 50


class Reading(NamedTuple):
    start: int
    end: int
    margin: float
    """How far the span's logit is above that of no answer."""


class Reader(Encoder):
    def read(self, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        """Each pair is a question and its passage."""
        encodings = [self.tokenizer.encode(*pair) for pair in pairs]
        states = self.states([encoding.ids for encoding in encodings])
        return [
            _best_span(encoding, self.linear(hidden))
            for encoding, hidden in zip(encodings, states, strict=True)
        ]


def _best_span(encoding: Encoding, logits: Floats) -> Reading:
    inside = [index for index, side in enumerate(encoding.sequence_ids) if side == 1]
    starts, ends = logits[inside].T
    positions = np.arange(len(inside))
    lengths = positions[None, :] - positions[:, None]  # (start, end)
    is_span = (lengths >= 0) & (lengths < _LONGEST_ANSWER)
    scores = np.where(is_span, starts[:, None] + ends[None, :], -np.inf)
    first, last = np.unravel_index(scores.argmax(), scores.shape)
    return Reading(
        start=encoding.offsets[inside[first]][0],
        end=encoding.offsets[inside[last]][1],
        margin=float(scores[first, last] - logits[0].sum()),
    )


load_reader = kept_in_memory(Reader)
