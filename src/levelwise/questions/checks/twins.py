"""A hard question must be more than an easy one with a word changed."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from levelwise.questions.answers import Answer
from levelwise.questions.draft import Draft
from levelwise.questions.words import share_found, topic_words

# A hardness that is well on the easy side.
_CLEARLY_EASY = -0.5


class Twins:
    def __init__(self, *, strict: bool = True) -> None:
        """Unless `strict`, a question that is itself nearly hard is nobody's easy twin."""
        self._easy_below = 0.0 if strict else _CLEARLY_EASY
        self._is_strict = strict
        self._easy: dict[Answer, list[Draft]] = defaultdict(list)

    def remember(self, drafts: Sequence[Draft]) -> None:
        """Also those that nobody wants: the same request for easy questions would get them."""
        for draft in drafts:
            if draft.hardness < self._easy_below:
                self._easy[draft.answer].append(draft)

    def __call__(self, draft: Draft) -> str | None:
        easy = self._easy[draft.answer]
        if draft.difficulty == "easy" or not easy:
            return None
        if any(words_changed(draft.question, own.question) < 2 for own in easy):
            return "an easy question with a word changed"
        # The first is the writer's likeliest, and so the one that the user will have seen.
        keeps_every_hint = share_found(topic_words(easy[0].tokens), draft.stems) == 1
        return "an easy question with words added" if self._is_strict and keeps_every_hint else None


def words_changed(first: str, second: str) -> int:
    words, others = (question.lower().rstrip("?").split() for question in (first, second))
    edits = SequenceMatcher(None, words, others).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")
