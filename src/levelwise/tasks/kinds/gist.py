"""What the text is mainly about. A wrong option has its subject, and an idea that it lacks."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from pydantic import Field

from levelwise.core.shapes import Shape
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.choices import Choice, has_sound_options
from levelwise.tasks.comprehension.likeness import likeness
from levelwise.tasks.comprehension.lines import (
    chances_of,
    in_script_of,
    is_readable,
    wording_fault,
    words_of,
    write_lines,
)
from levelwise.tasks.comprehension.main_idea import digest_of, main_idea
from levelwise.tasks.comprehension.themes import has_any, lacking_themes, subject_of
from levelwise.tasks.kind import Kind, Picks, Task, Wording, new_id
from levelwise.tasks.material import Material

_ATTEMPTS, _SETS_AN_ATTEMPT, _THEMES_AT_ONCE, _WRONG_OPTIONS = 3, 2, 4, 3
_FEWEST_SENTENCES, _LONGEST_OPTION = 4, 16
# Cosines and a probability, set on the tuning articles.
_MOST_ALIKE, _MOST_LIKE_THE_KEY, _LEAST_CHANCE = 0.85, 0.72, 0.7


class Gist(Task):
    kind: Literal["gist"] = "gist"
    items: list[Choice] = Field(min_length=1)


def needs(material: Material) -> str | None:
    is_short = len(material.text.sentences) < _FEWEST_SENTENCES
    return "The text is too short to have a main idea beside its details." if is_short else None


def propose(material: Material, picks: Picks[Choice]) -> Iterator[Choice]:
    text, rng = material.text, random.Random(f"{material.request.seed} {material.text.string[:80]}")
    wordings = phrase("main_idea.questions", material.language).splitlines()
    key, wrong = None, list[str]()
    for attempt in range(_ATTEMPTS):
        key = key or main_idea(material, attempt)
        if not key or not _is_fit(material, key):
            key = None
            continue
        wrong += _wrong_options(material, key, attempt)
        sets = _sets(material, key, wrong, picks)[:_SETS_AN_ATTEMPT]
        for others in sets:
            options = rng.sample([key, *others], 1 + len(others))
            question = in_script_of(text, wordings[len(picks.others) % len(wordings)])
            yield Choice(
                id=new_id(" ".join(options)), question=question, answer=key, options=options
            )
        # Where whole sets have failed, the key itself may be at fault.
        key = None if sets else key


def _wrong_options(material: Material, key: str, attempt: int) -> list[str]:
    """With the key's verbs, one would say the same whatever its theme."""
    text, language = material.text, material.language
    if not (themes := lacking_themes(text, key)[attempt * _THEMES_AT_ONCE :][:_THEMES_AT_ONCE]):
        return []
    words = language.content.content_words(words_of(text, key))
    verbs = [own.lower for own in words if own.tag[:1].lower() == "v"]
    subject = subject_of(text, [key])
    lines = write_lines(
        material,
        "other_topics.write",
        lines=len(themes),
        banned={form for own in verbs for form in text.vocabulary.forms(own)},
        subject=", ".join(subject),
        themes=", ".join(themes),
    )
    fit = (own for own in lines if _is_fit(material, own))
    named = [own.lower for own in words_of(text, in_script_of(text, " ".join(subject)))]
    fit = (own for own in fit if has_any(text, own, named) or not named)
    fit = (own for own in fit if likeness(text, own, [key])[0] < _MOST_LIKE_THE_KEY)
    return [own for own in fit if has_any(text, own, themes) and not has_any(text, own, verbs)]


def _sets(
    material: Material, key: str, wrong: Sequence[str], picks: Picks[Choice]
) -> list[tuple[str, ...]]:
    """Those that are most like the key in length come first."""
    text = material.text
    used = {own for item in (*picks.others, picks.replaces) if item for own in item.options}
    distinct = [key]
    for option in wrong:
        if option not in used and max(likeness(text, option, distinct)) < _MOST_ALIKE:
            distinct.append(option)
    sets = combinations(distinct[1:], _WRONG_OPTIONS)
    return sorted(sets, key=lambda own: abs(max(map(len, own)) - len(key)))


def _is_fit(material: Material, option: str) -> bool:
    is_short = len(words_of(material.text, option)) <= _LONGEST_OPTION
    return is_short and not wording_fault(material.text, option)


def is_the_main_idea(item: Choice, others: Sequence[Choice], material: Material) -> str | None:
    chances = chances_of(material, "main_idea.pick", item.options, text=digest_of(material.text))
    is_clear = chances.get(item.answer, 0) >= _LEAST_CHANCE
    return None if is_clear else "Another option may sum up the text as well."


KIND: Kind[Choice] = Kind(
    saved=Gist,
    shape=Shape("choice"),
    label="Main idea",
    noun="question",
    heading="The main idea",
    instruction="Read the text quickly, and choose the best answer.",
    translations={"zh": Wording("课文大意", "快速阅读课文，选择正确答案。")},
    stage="gist",
    place=35,
    made_from="text",
    suits=is_readable,
    needs=needs,
    reads_all=True,
    takes_example=False,
    propose=propose,
    rules=[has_sound_options, is_the_main_idea],
    cost=3.0,
    usual=1,
    most=1,
)
