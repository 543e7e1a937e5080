"""Marking one typed answer."""

from string import ascii_lowercase

from levelwise.core.shapes import Asked
from levelwise.marking.scheme import exact_scheme, question_scheme
from levelwise.marking.verdict import LONGEST_ANSWER, Mark, Scheme, bare, judge


def mark(item: Asked, typed: str) -> Mark:
    if chosen := _chosen(item.options, typed[:LONGEST_ANSWER]):
        return "right" if chosen == item.key else "wrong"
    return judge(scheme_of(item), typed)


def scheme_of(item: Asked) -> Scheme:
    """An answer to a question may be in other words than the key's, and no other may."""
    if item.shape in ("written", "choice"):
        return question_scheme(item.prompt, *item.answers)
    return exact_scheme(item.answers)


def _chosen(options: list[str], typed: str) -> str | None:
    if typed in options:
        return typed
    named = dict(zip(ascii_lowercase, options, strict=False)) | {bare(own): own for own in options}
    return named.get(bare(typed))
