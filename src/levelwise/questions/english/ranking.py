"""How likely a teacher is to print a question unchanged, by the critic and the reader."""

from functools import lru_cache

from levelwise.core.regression import Features, Regression
from levelwise.models.catalogue import ITEM_CRITIC
from levelwise.models.encoders.critic import load_critic

_SHIPPED = Regression.shipped("question-ranking")


def usable_odds(question: str, key: str, margin: float) -> float:
    """In log odds, of one that passes the other checks. `margin` is the reader's."""
    return _SHIPPED.log_odds(ranking_features(question, key, margin))


def ranking_features(question: str, key: str, margin: float) -> Features:
    return {"critic": critic_odds(question, key), "margin": margin, "words": len(question.split())}


@lru_cache(maxsize=256)
def critic_odds(question: str, key: str) -> float:
    """Without the text it finds what is awkward, vague or trivial, but not what is false."""
    return load_critic(ITEM_CRITIC).log_odds([f"{question} {key}"])[0]
