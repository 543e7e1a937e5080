"""A worksheet whose text is corrected: its items keep their places in the text."""

from typing import Any

from levelwise.core.limits import MAX_ANSWER_WORDS
from levelwise.core.results import Question
from levelwise.core.worksheet import Exercise, Statement, TrueFalse, Worksheet
from levelwise.worksheet.alignment import Alignment
from levelwise.worksheet.locating import Locator

# Two texts that have nothing to do with each other share about a fifth of their words and marks.
_LEAST_KEPT = 0.5


def corrected(sheet: Worksheet, text: str, *, anyway: bool = False) -> Worksheet | None:
    """None if this is another text, and not the sheet's own with corrections."""
    alignment = Alignment(sheet.text or "", text)
    if alignment.kept_share < _LEAST_KEPT and not anyway:
        return None
    old, new = Locator(sheet.text or ""), Locator(text)

    def follow(exercise: Exercise) -> Exercise:
        if not isinstance(exercise, TrueFalse):
            return exercise
        items = [_statement(said, old, new, alignment) for said in exercise.items]
        return exercise.model_copy(update={"items": items})

    changes = {
        "text": text,
        "title": (sheet.title == old.paragraphs.title and new.paragraphs.title) or sheet.title,
        "exercises": list(map(follow, sheet.exercises)),
        "questions": [_question(own, old, new, alignment) for own in sheet.questions],
    }
    return sheet.model_copy(update=changes)


def _question(question: Question, old: Locator, new: Locator, alignment: Alignment) -> Question:
    span = question.answer_start, question.answer_end
    answer = alignment.moved(*span) if old.text[slice(*span)] == question.answer else None
    evidence = alignment.moved(question.evidence_start, question.evidence_end)
    wording = new.text[answer.start : answer.end] if answer else ""
    if not (answer and answer.is_exact and evidence) or len(wording.split()) > MAX_ANSWER_WORDS:
        place = new.locate(question.question, question.answer, near=question.answer_start)
        return question.model_copy(update=place.model_dump(exclude={"paragraph"}))
    start, end = new.whole_sentences(
        min(evidence.start, answer.start), max(evidence.end, answer.end)
    )
    changes: dict[str, Any] = {
        "answer_start": answer.start,
        "answer_end": answer.end,
        "evidence_start": start,
        "evidence_end": end,
    }
    # A key that is words of the text is corrected with them.
    if wording != question.answer:
        options = [wording if own == question.answer else own for own in question.options or ()]
        options = list(dict.fromkeys(options))
        changes |= {"answer": wording, "options": options if len(options) > 1 else None}
    if wording.split() != question.answer.split():
        changes["accepted"] = []
    return question.model_copy(update=changes)


def _statement(said: Statement, old: Locator, new: Locator, alignment: Alignment) -> Statement:
    if said.paragraph is None:
        return said
    wording = said.correction or said.statement
    own = (s for s in old.sentences if old.paragraphs.number_at(s.start) == said.paragraph)
    source = old.likeliest(wording, own)
    moved = source and alignment.moved(source.start, source.end)
    if moved and moved.is_exact:
        return said.model_copy(update={"paragraph": new.paragraphs.number_at(moved.start)})
    return said.model_copy(update={"paragraph": new.locate(wording).paragraph})
