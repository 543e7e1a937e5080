"""What a finished sheet tells the teacher about itself."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any

from levelwise.core.results import Profile, Shortfall
from levelwise.core.scales import RANK
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.protocol import Language
from levelwise.tasks.kind import Kind
from levelwise.worksheet.form import Worksheet

_WELL_ABOVE = 2


def notes_on(
    sheet: Worksheet, profile: Profile | None, language: Language, asked: Iterable[Kind[Any]]
) -> list[str]:
    notes = []
    if profile and sheet.level and RANK[profile.level] - RANK[sheet.level] >= _WELL_ABOVE:
        known = fmean(not is_above(word, sheet.level) for word in profile.words if word.level)
        notes.append(
            f"The text is {profile.level}, well above this {sheet.level} class, which knows about "
            f"{known:.0%} of its words. Readers need about 95%."
        )
    if profile and (unfit := [own.wording.label for own in asked if not own.suits(language)]):
        labels = ", ".join(unfit).lower()
        notes.append(f"These cannot be made from a {language.name} text: {labels}.")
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
        tally.append((f"{kind.wording.noun}s", wanted, min(made.get(kind.name, 0), wanted)))
    if not (short := [f"{got} of {wanted} {name}" for name, wanted, got in tally if got < wanted]):
        return None
    reason = f"Too few passed the checks: {', '.join(short)}. Try again, or ask for fewer."
    return Shortfall(
        wanted=sum(row[1] for row in tally), made=sum(row[2] for row in tally), reason=reason
    )
