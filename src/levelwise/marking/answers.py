"""Marking one typed answer."""

from string import ascii_lowercase

from levelwise.core.errors import InputError, quote
from levelwise.core.results import Question
from levelwise.core.worksheet import Gap, Jumble
from levelwise.marking.verdict import LONGEST_ANSWER, Mark, bare, judge


def mark_answer(question: Question | Gap | Jumble, typed: str) -> Mark:
    """Mark what a pupil typed as `"right"`, `"wrong"` or `"unsure"`. No model is loaded.

    Args:
        question: A question, or an item of a worksheet's gap-fill or ordering.
        typed: The answer. For a question with options, the option's letter will do.
    """
    from levelwise.marking.scheme import exact_scheme, question_scheme

    if not isinstance(typed, str):
        raise InputError(f"Cannot mark {quote(typed)}. Give the answer as a string.", "typed")
    if isinstance(question, Gap):
        return judge(exact_scheme([question.answer]), typed)
    if isinstance(question, Jumble):
        return judge(exact_scheme(question.answers), typed)
    if not isinstance(question, Question):
        raise InputError(
            f"Cannot mark an answer to {quote(question)}. Give a Question.", "question"
        )
    if chosen := _chosen(question.options or [], typed[:LONGEST_ANSWER]):
        return "right" if chosen == question.answer else "wrong"
    return judge(question_scheme(question.question, question.answer, *question.accepted), typed)


def _chosen(options: list[str], typed: str) -> str | None:
    if typed in options:
        return typed
    named = dict(zip(ascii_lowercase, options, strict=False)) | {bare(own): own for own in options}
    return named.get(bare(typed))
