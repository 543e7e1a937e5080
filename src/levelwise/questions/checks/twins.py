"""A hard question must be more than an easy one with a word changed."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from levelwise.questions.answers import Answer
from levelwise.questions.draft import Draft

# A hardness that is well on the easy side.
_CLEARLY_EASY = -0.5


class Twins:
    def __init__(self, *, strict: bool = True) -> None:
        """Unless `strict`, a question that is itself nearly hard is nobody's easy twin."""
        self._easy_below = 0.0 if strict else _CLEARLY_EASY
        self._easy: dict[Answer, list[str]] = defaultdict(list)

    def remember(self, drafts: Sequence[Draft]) -> None:
        """Also those that nobody wants: the same request for easy questions would get them."""
        for draft in drafts:
            if draft.hardness < self._easy_below:
                self._easy[draft.answer].append(draft.question)

    def __call__(self, draft: Draft) -> str | None:
        changes = (words_changed(draft.question, easy) for easy in self._easy[draft.answer])
        is_twin = draft.difficulty == "hard" and any(count < 2 for count in changes)
        return "an easy question with a word changed" if is_twin else None


def words_changed(first: str, second: str) -> int:
    words, others = (question.lower().rstrip("?").split() for question in (first, second))
    edits = SequenceMatcher(None, words, others).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")
