"""How likely a teacher is to print an English sentence unchanged."""

from functools import cache

from levelwise.core.regression import Features, Regression
from levelwise.sentences.bounds import Bounds
from levelwise.sentences.draft import Draft


def usability(bounds: Bounds, draft: Draft) -> float:
    """In log odds, once the proofreader has read it."""
    return _shipped().log_odds(usability_features(bounds, draft))


def usability_features(bounds: Bounds, draft: Draft) -> Features:
    return {
        "fluency": draft.fluency,
        "hint": draft.hint,
        "keyword_fit": draft.keyword_fit,
        "fit": draft.fit,
        "worst_function_word": draft.worst_function_word,
        # Every word is a chance to go wrong, but a length that was asked for is no fault.
        "further_words": draft.length - bounds.fewest_words,
    }


@cache
def _shipped() -> Regression:
    return Regression.shipped("sentence-usability")
