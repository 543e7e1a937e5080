"""Fluency, read blind: the sheet that a rater sees, and what the ratings say."""

import json
import random
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

from levelwise.lab.measures.intervals import mean
from levelwise.lab.nie.run import Run
from levelwise.lab.reporting.ratings import PLANTED, counts, read_ratings, write_sheet
from levelwise.lab.training.stages import digest

_REQUESTS = 60
_SCALE = (
    "3: grammatical, natural and sensible. 2: understandable, with a fault. 1: broken or nonsense."
)


class _Rating(BaseModel):
    fluency: Literal[1, 2, 3]


def review_figures(runs: Sequence[Run]) -> dict[str, Any] | None:
    """Writes the sheet. None until its ratings are in the run's folder."""
    systems, planted = {}, []
    for run in runs:
        # The test set is in a fixed random order.
        test = run.dataset().test
        systems[f"{run.language}/reference"] = [sample.sentence for sample in test[:_REQUESTS]]
        systems |= {name: written[:_REQUESTS] for name, written in run.written().items()}
        spoilt = test[-PLANTED // len(runs) :]
        planted += [run.lexis.join([*s.words[-2::-1], s.words[-1]]) for s in spoilt]
    sentences = list(dict.fromkeys([*planted, *(s for own in systems.values() for s in own)]))
    sheet = {
        _id(sentence): sentence for sentence in random.Random(0).sample(sentences, len(sentences))
    }
    write_sheet(runs[0].out, {"fluency": _SCALE}, _Rating(fluency=3), sentences=sheet)
    if not (given := read_ratings(runs[0].out, _Rating, sheet)):
        return None
    caught = sum(given.ratings[_id(sentence)].fluency < 3 for sentence in planted)
    if not counts(caught):
        return None
    fluency = {
        name: mean([given.ratings[_id(sentence)].fluency for sentence in own], range(len(own)))
        for name, own in systems.items()
    }
    return {"rated_by": given.rated_by, "requests": _REQUESTS, "caught": caught, "fluency": fluency}


def _id(sentence: str) -> str:
    return digest(json.dumps(sentence).encode())[:8]
