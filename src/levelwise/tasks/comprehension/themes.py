"""Themes that a text lacks, to build wrong options on.

Merely asked for what a text does not say, the model says what it does. Shown the right option, it
says that again around the theme. So it sees only the subject.
"""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.likeness import is_a_new_idea, likeness
from levelwise.tasks.comprehension.lines import discourse_of, wording_fault, words_of

# In characters.
_READ = 20_000


def lacking_themes(text: Text, topic: str) -> list[str]:
    """Those nearest to the topic come first, since they make the most believable options."""
    listed = phrase("other_topics.themes", text.language).split()
    lacking = [own for own in listed if not wording_fault(text, own) and is_a_new_idea(text, own)]
    cosines = dict(zip(lacking, likeness(text, topic, lacking), strict=True))
    return sorted(lacking, key=lambda own: -cosines[own])


def subject_of(text: Text, lines: Iterable[str]) -> list[str]:
    """The first thing that the lines name, and of the others the one that the text has most."""
    opening = text.language.plain(text.string[:_READ]).lower()
    things = [text.language.plain(own) for line in lines for own in _things(text, line)]
    others = [own for own in things if own.lower() not in things[0].lower()]
    others.sort(key=lambda own: -opening.count(own.lower().removesuffix("s")))
    return [*things[:1], *others[:1]]


def _things(text: Text, line: str) -> Iterator[str]:
    """Each run of nouns, with an adjective before it: `organic food`."""
    discourse, start = discourse_of(text), None
    words = words_of(text, line)
    for word, following in zip_longest(words, words[1:]):
        is_noun = word.tag.startswith(discourse.noun_tags)
        goes_on = bool(following and following.tag.startswith(discourse.noun_tags))
        if start is None and (
            is_noun or (goes_on and word.tag.startswith(discourse.adjective_tags))
        ):
            start = word.start
        if start is not None and not goes_on:
            yield line[start : word.end]
            start = None


def has_any(text: Text, line: str, words: Iterable[str]) -> bool:
    """In any of their forms."""
    forms = {form for own in words for form in text.vocabulary.forms(own)}
    return any(own.lower in forms for own in words_of(text, line))
