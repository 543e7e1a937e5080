"""How good a question is by itself, and beside the others of its quiz."""

from levelwise.questions.draft import Draft
from levelwise.questions.usability import usability

_SAME_TOPIC = 0.6
# In log odds. On the tuning texts, seven in ten questions above it are usable.
_SURE = 0.4


def merit(draft: Draft) -> float:
    """Likely to be usable, worth asking, and clearly of its difficulty."""
    clarity = draft.difficulty_score * (1 if draft.difficulty == "hard" else -1)
    is_roundabout = " the name of " in draft.question
    return usability(draft) + 0.6 * draft.answer.worth + clarity - 0.2 * is_roundabout


def is_sure(draft: Draft) -> bool:
    return usability(draft) >= _SURE


def clash(draft: Draft, other: Draft) -> bool:
    """They cannot stand in one quiz."""
    return _repeats(draft, other) or gives_away(draft, other) or gives_away(other, draft)


def gives_away(draft: Draft, other: Draft) -> bool:
    """The draft's question holds the other's answer."""
    return bool(other.key_stems) and all(stems & draft.stems for stems in other.key_stems)


def _repeats(draft: Draft, other: Draft) -> bool:
    shared = len(draft.topic & other.topic) / max(len(draft.topic | other.topic), 1)
    overlaps = draft.answer.start < other.answer.end and other.answer.start < draft.answer.end
    return overlaps or draft.key == other.key or shared >= _SAME_TOPIC
