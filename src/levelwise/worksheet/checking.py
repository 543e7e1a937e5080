"""One item of a finished worksheet, checked again after an edit."""

from levelwise.core.errors import InputError
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.tasks.entries import Entry, Taught
from levelwise.tasks.kinds import KINDS
from levelwise.tasks.making import edit_faults
from levelwise.tasks.material import Material
from levelwise.worksheet.requests import ItemRequest


def check_item(request: ItemRequest, *, choice: WriterChoice = BUILT_IN) -> list[str]:
    """What the checks hold against it. The teacher has the last word."""
    try:
        return list(dict.fromkeys(_warnings(request, choice)))
    except InputError as error:
        return [str(error)]


def _warnings(request: ItemRequest, choice: WriterChoice) -> list[str]:
    sheet, item, elsewhere = request.worksheet, request.item, request.printed
    text, words = request.text, list(map(Taught, sheet.vocabulary))
    if isinstance(item, Entry):
        material = Material(request, text, choice)
        return [
            f"“{example.text}”: {reason}."
            for example in item.examples
            for reason in material.sentence_faults(example.text, item.word)
        ]
    kind = KINDS[request.part]
    elsewhere.remove(kind.text_of(item))
    material = Material(request, text, choice, words, sheet.questions, printed=elsewhere)
    return edit_faults(kind, item, request.others, material)
