"""What follows from a teacher's edits, where one fact stands in two places on a sheet."""

import regex

from levelwise.core.results import Question
from levelwise.marking.wordings import other_wordings
from levelwise.tasks.entries import Entry
from levelwise.tasks.kind import Task
from levelwise.tasks.kinds import KINDS
from levelwise.worksheet.form import Worksheet

# With the reason that sheets give now, or that saved ones have. Any other is a teacher's own note.
_ASKS_FOR_MEANINGS = regex.compile(
    r"(Write in the meaning of )(.+?)"
    r"(: (?:none passed the checks|the dictionary's sense is unsure)\.)"
)


def follow_edits(sheet: Worksheet) -> tuple[Worksheet, list[str]]:
    """The sheet as it is meant, and what was left out of it."""
    omissions: list[str] = []
    exercises = [_without_cleared(own, sheet.vocabulary, omissions) for own in sheet.exercises]
    changes = {
        "exercises": list(filter(None, exercises)),
        "questions": [_without_old_wordings(own, sheet.text, omissions) for own in sheet.questions],
        "notes": list(filter(None, (_still_wanted(own, sheet.vocabulary) for own in sheet.notes))),
    }
    return sheet.model_copy(update=changes), omissions


def _has_meaning(entry: Entry) -> bool:
    return bool(entry.meaning and entry.meaning.strip())


def _without_cleared(exercise: Task, entries: list[Entry], omissions: list[str]) -> Task | None:
    kind = KINDS[exercise.kind]
    if kind.made_from != "meanings":
        return exercise
    cleared = {entry.word: entry for entry in entries if not _has_meaning(entry)}
    for entry in filter(_has_meaning, entries):
        cleared.pop(entry.word, None)
    gone = [
        p for p in exercise.items if p.word in cleared and p.meaning != cleared[p.word].translation
    ]
    kept = [pair for pair in exercise.items if pair not in gone]
    if gone:
        words = ", ".join(pair.word for pair in gone)
        omissions.append(
            f"The list of words gives no meaning for {words}, so the {kind.label.lower()} "
            + ("is shorter." if len(kept) > 1 else "has too few pairs and is left out.")
        )
    return exercise.model_copy(update={"items": kept}) if len(kept) > 1 else None


def _without_old_wordings(question: Question, text: str | None, omissions: list[str]) -> Question:
    """Once `2008` is corrected to `2009`, `in 2008` is no longer right."""
    old = (text or "")[question.answer_start : question.answer_end]
    if not question.accepted or old.split() in ([], question.answer.split()):
        return question
    stale = set(other_wordings(question.question, old))
    stale -= {question.answer, *other_wordings(question.question, question.answer)}
    if gone := [own for own in question.accepted if own in stale]:
        omissions.append(
            f"“{gone[0]}” and other wordings of “{old}” are not accepted, "
            f"since the answer is now “{question.answer}”."
        )
    return question.model_copy(
        update={"accepted": [w for w in question.accepted if w not in stale]}
    )


def _still_wanted(note: str, entries: list[Entry]) -> str | None:
    if not (asks := _ASKS_FOR_MEANINGS.fullmatch(note)):
        return note
    blank = {entry.word for entry in entries if not _has_meaning(entry)}
    words = [word for word in asks[2].split(", ") if word in blank]
    return f"{asks[1]}{', '.join(words)}{asks[3]}" if words else None
