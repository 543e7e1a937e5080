"""For one answer, a hard question must be more than the easy one with a word changed."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from levelwise.questions.draft import Draft


def differs_from_easy_ones(written: Iterable[Draft], draft: Draft) -> str | None:
    easy = (own for own in written if own.answer == draft.answer and own.difficulty == "easy")
    is_twin = any(words_changed(draft.question, own.question) < 2 for own in easy)
    return (
        "an easy question with a word changed" if draft.difficulty == "hard" and is_twin else None
    )


def words_changed(first: str, second: str) -> int:
    words, others = (question.lower().rstrip("?").split() for question in (first, second))
    edits = SequenceMatcher(None, words, others).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")
