"""What is promised exactly, in every language: keywords, levels and length."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

from levelwise.languages.examples.draft import Draft

if TYPE_CHECKING:
    from levelwise.languages.examples.brief import Brief


def has_keywords(brief: Brief, draft: Draft) -> str | None:
    if not all(draft.uses):
        return "a keyword is missing"
    fitting = [
        [use for use in uses if not own.part or brief.is_used_as(own.part, draft.tokens, use)]
        for own, uses in zip(brief.keywords, draft.uses, strict=True)
    ]
    if not all(fitting):
        return "a keyword is another part of speech"
    return None if _each_has_its_own(fitting) else "a keyword is missing"


def _each_has_its_own(uses: Sequence[Sequence[range]]) -> bool:
    """Whether every keyword has a use that overlaps no other's, as `ice` and `ice cream` need."""
    return any(len(set().union(*chosen)) == sum(map(len, chosen)) for chosen in product(*uses))


def within_level(brief: Brief, draft: Draft) -> str | None:
    others = draft.other_words
    names = [word.lemma for word in others if word.kind == "name"]
    names = [name for name in names if name.lower() not in brief.vocabulary.known]
    if len(names) > 1 or not set(names) <= brief.common_names:
        return "too many or unusual names"
    if not all(map(brief.admits, others)):
        return "a word is outside the level"
    if not {word.level for word in draft.words}.issuperset(brief.required_levels):
        return "a requested level does not occur"
    return None


def within_length(brief: Brief, draft: Draft) -> str | None:
    return None if brief.fewest_words <= draft.length <= brief.most_words else "the wrong length"


RULES = (has_keywords, within_level, within_length)
