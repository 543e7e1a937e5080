"""One item of a finished worksheet: checked again after an edit, or replaced by another."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Question
from levelwise.core.worksheet import Entry, Gap, Item, Jumble, Worksheet
from levelwise.core.worksheet_requests import ItemRequest, WorksheetRequest
from levelwise.languages.grading.profile import build_profile
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.questions.edited import question_faults
from levelwise.questions.job import build_questions
from levelwise.sentences.checks import brief_for, sentence_faults
from levelwise.tasks import KINDS, new_items
from levelwise.tasks.material import Material
from levelwise.worksheet.job import profile_of
from levelwise.worksheet.vocabulary import Taught, find_targets, teach, with_examples

_SEEDS_TRIED = 3


def check_item(request: ItemRequest, *, choice: WriterChoice = BUILT_IN) -> list[str]:
    """What the checks hold against it. The teacher has the last word."""
    try:
        return list(dict.fromkeys(_warnings(request, choice)))
    except InputError as error:
        return [str(error)]


def replace_item(
    request: ItemRequest, progress: Progress | None = None, *, choice: WriterChoice = BUILT_IN
) -> Item | None:
    """None if nothing new passes the checks."""
    for seed in range(request.seed, request.seed + _SEEDS_TRIED):
        lesson = request.lesson.model_copy(update={"seed": seed})
        if isinstance(request.item, Question):
            found: Iterable[Item] = _other_questions(
                request, lesson, request.item, choice, progress
            )
        elif isinstance(request.item, Entry):
            found = _other_entries(request.worksheet, lesson, request.item, choice, progress)
        else:
            found = _other_items(request, lesson, choice, progress)
        if item := next(iter(found), None):
            return item
    return None


def _warnings(request: ItemRequest, choice: WriterChoice) -> Iterator[str]:
    item, lesson = request.item, request.lesson
    if isinstance(item, Question):
        asked = lesson.questions_of("mixed")
        yield from map(
            _as_warning, question_faults(item, Text(asked.text, asked), choice.language_model)
        )
    elif isinstance(item, Entry):
        for example in item.examples:
            reasons = _sentence_faults(example.text, item.word, lesson)
            yield from (f"“{example.text}”: {reason}." for reason in reasons)
    else:
        others = [other for other in request.items if other is not item]
        yield from KINDS[request.part].faults(item, others, Material(lesson, [], [], set(), choice))
        if _printed(request.worksheet).count(item.text) > 1:
            yield "It is printed elsewhere on the sheet too."
    if isinstance(item, Gap):
        yield from map(_as_warning, _sentence_faults(item.text, item.answer, lesson))
    if isinstance(item, Jumble):
        known = [*(lesson.known or ()), *(entry.word for entry in request.worksheet.vocabulary)]
        fields = {**lesson.class_fields, "known": known}
        if above := build_profile(ProfileRequest.parse(text=item.text, **fields)).above:
            yield f"Above the level: {', '.join(above)}."


def _sentence_faults(text: str, word: str, lesson: WorksheetRequest) -> list[str]:
    brief = brief_for(lesson.sentences_for(word).model_copy(update={"length": (1, 60)}))
    return sentence_faults(brief, text[:1000])


def _as_warning(reason: str) -> str:
    return f"{reason[0].upper()}{reason[1:]}."


def _other_questions(
    request: ItemRequest,
    lesson: WorksheetRequest,
    old: Question,
    choice: WriterChoice,
    progress: Progress | None,
) -> Iterator[Question]:
    changes = {"count": 1, "kind": "choice" if old.options else "short"}
    wanted = lesson.questions_of(old.difficulty).model_copy(update=changes)
    beside, choice = request.worksheet.questions, choice.for_job("questions")
    yield from build_questions(wanted, progress, choice=choice, beside=beside).questions


def _other_entries(
    sheet: Worksheet,
    lesson: WorksheetRequest,
    old: Entry,
    choice: WriterChoice,
    progress: Progress | None,
) -> Iterator[Entry]:
    """The text's next word. A word list has none, so its word gets other examples."""
    taught = {entry.word for entry in sheet.vocabulary}
    if sheet.text:
        wider = lesson.model_copy(update={"words": None, "word_count": len(taught) + 1})
        targets = (t for t in find_targets(wider, profile_of(wider)) if t.word not in taught)
        yield from (teach(lesson, own, choice, progress).finished(set()) for own in targets)
    elif (
        examples := with_examples(lesson, old, None, choice, progress)
        .finished(_printed(sheet))
        .examples
    ):
        yield old.model_copy(update={"examples": examples})


def _other_items(
    request: ItemRequest, lesson: WorksheetRequest, choice: WriterChoice, progress: Progress | None
) -> Iterator[Any]:
    sheet, others = request.worksheet, [own for own in request.items if own is not request.item]
    material = Material(lesson, [], sheet.questions, set(_printed(sheet)), choice)
    if request.part == "true_false":
        yield from new_items(request.part, material, 1, beside=request.items)
        return
    used = " ".join(getattr(other, "answer", other.text) for other in others)
    free = [entry for entry in sheet.vocabulary if entry.word[:5] not in used]
    needs_sentences = request.part != "matching"
    for entry in islice(free, 2 if needs_sentences else None):
        bare = Taught(entry, [], brief_for(lesson.sentences_for(entry.word)))
        taught = with_examples(lesson, entry, None, choice, progress) if needs_sentences else bare
        yield from new_items(request.part, material._replace(words=[taught]), 1, beside=others)


def _printed(sheet: Worksheet) -> list[str]:
    examples = (example.text for entry in sheet.vocabulary for example in entry.examples)
    return [*examples, *(item.text for exercise in sheet.exercises for item in exercise.items)]
