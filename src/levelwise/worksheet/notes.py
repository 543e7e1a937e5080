"""What a finished sheet tells the teacher about itself."""

from collections.abc import Iterable, Mapping
from itertools import chain
from statistics import fmean
from typing import Any

from levelwise.core.results import Shortfall
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.levels import rank_of
from levelwise.tasks.kind import Kind
from levelwise.tasks.material import Material
from levelwise.worksheet.form import Worksheet

_WELL_ABOVE = 2


def notes_on(sheet: Worksheet, material: Material, asked: Iterable[Kind[Any]]) -> list[str]:
    notes, language, level = [], material.language, material.request.level
    if sheet.text_level and rank_of(sheet.text_level) - rank_of(level) >= _WELL_ABOVE:
        words = chain.from_iterable(material.text.words)
        known = fmean(not is_above(word, level) for word in words if word.level)
        notes.append(
            f"The text is {sheet.text_level}, well above this {level} class, which knows about "
            f"{known:.0%} of its words. Readers need about 95%."
        )
    possible = (own for own in asked if sheet.text or own.made_from != "text")
    if unfit := [own.label for own in possible if not own.suits(language)]:
        notes.append(f"These cannot be made in {language.name}: {', '.join(unfit).lower()}.")
    if unsure := [own.word for own in sheet.vocabulary if not (own.meaning or own.translation)]:
        notes.append(f"Write in the meaning of {', '.join(unsure)}: none passed the checks.")
    return notes


def shortfall_of(sheet: Worksheet, words: int, counts: Mapping[Kind[Any], int]) -> Shortfall | None:
    taught = len(sheet.vocabulary)
    made = {task.kind: len(task.items) for task in sheet.tasks}
    # Each part's name, how many were wanted, and how many were made.
    tally = [
        ("words", words, taught),
        ("words with an example", taught, sum(bool(e.examples) for e in sheet.vocabulary)),
    ]
    for kind, count in counts.items():
        wanted = count if kind.made_from == "text" else min(count, taught)
        tally.append((f"{kind.noun}s", wanted, min(made.get(kind.name, 0), wanted)))
    if not (short := [f"{got} of {wanted} {name}" for name, wanted, got in tally if got < wanted]):
        return None
    reason = f"Too few passed the checks: {', '.join(short)}. Try again, or ask for fewer."
    return Shortfall(
        wanted=sum(row[1] for row in tally), made=sum(row[2] for row in tally), reason=reason
    )
