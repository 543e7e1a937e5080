"""How likely a teacher is to print a question unchanged."""

from functools import cache
from math import log

from levelwise.core.regression import Features, Regression
from levelwise.questions.draft import Draft


def usability(draft: Draft) -> float:
    """In log odds. Before the checks have run, it only compares one draft with another."""
    return _shipped().log_odds(usability_features(draft))


def usability_features(draft: Draft) -> Features:
    """What the writer and the checking models said is brought to a scale of about one."""
    return {
        **draft.features,
        "fluency": 4 * draft.fluency,
        "margin": min(draft.margin, 14) / 3,
        "rival_margin": min(draft.rival_margin, 14) / 3,
        "implied": -log(max(1 - draft.implied, 0.002)),
        "surprise": draft.surprise / 4,
    }


@cache
def _shipped() -> Regression:
    return Regression.shipped("question-usability")
