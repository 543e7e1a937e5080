"""How likely a teacher is to print a sentence unchanged."""

from functools import cache

from levelwise.core.regression import Features, Regression
from levelwise.core.scales import Language
from levelwise.languages.examples.bounds import Bounds
from levelwise.languages.examples.draft import Draft

# Five words and a full stop.
_SHORTEST_IN_SPOTS = 6


def usability(language: Language, bounds: Bounds, draft: Draft) -> float:
    """In log odds, once the critic and the proofreader have read it."""
    return _shipped(language).log_odds(usability_features(language, bounds, draft))


def usability_features(language: Language, bounds: Bounds, draft: Draft) -> Features:
    # Every word is a chance to go wrong, but a length that was asked for is no fault.
    further_words = draft.length - bounds.fewest_words
    features = {
        "critic_odds": draft.critic_odds,
        "fluency": draft.fluency,
        "hint": draft.hint,
        "keyword_fit": draft.keyword_fit,
        "fit": draft.fit,
        "worst_function_word": draft.worst_function_word,
        "surprise": -draft.likelihood * (_SHORTEST_IN_SPOTS + further_words),
    }
    if language == "zh":
        # In English this would get a weight above zero, and so count a requested length as a fault.
        features["further_words"] = further_words
        # Two sound clauses may not follow from each other, which the proofreader cannot see.
        asked_for = bounds.syntax == "complex"
        features["further_clauses"] = max(draft.plain.count("，") - asked_for, 0)
    return features


@cache
def _shipped(language: Language) -> Regression:
    return Regression.shipped(f"sentence-usability-{language}")
