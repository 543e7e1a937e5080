"""Kahoot's spreadsheet: questions with two to four options, under a header on row 8."""

import io
import random

import xlsxwriter

from levelwise.exports import Rendered, fragments
from levelwise.worksheet.layout import Item, Sheet

_LONGEST_QUESTION, _LONGEST_ANSWER = 120, 75
_OPTIONS, _SECONDS = 4, 30
_HEADER_ROW = 7
_HEADER = (
    f"Question - max {_LONGEST_QUESTION} characters",
    *(f"Answer {n + 1} - max {_LONGEST_ANSWER} characters" for n in range(_OPTIONS)),
    "Time limit (sec)",
    "Correct answer(s)",
)


def render(sheet: Sheet) -> Rendered:
    rows: list[list[str | int]] = []
    left_out: dict[str, list[str]] = {}
    for section in sheet.sections:
        for item in section.items:
            question, options = " ".join(item.alone), _options(item)
            if reason := _why_not(question, options):
                left_out.setdefault(reason, []).append(item.name)
            else:
                blanks = [""] * (_OPTIONS - len(options))
                rows.append([question, *options, *blanks, _SECONDS, options.index(item.key) + 1])
    content = io.BytesIO()
    as_text = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with xlsxwriter.Workbook(content, as_text) as workbook:
        table = workbook.add_worksheet()
        table.write_column(1, 1, [sheet.title, sheet.credits])
        table.write_row(_HEADER_ROW, 1, _HEADER, workbook.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            table.write_row(_HEADER_ROW + number, 0, [number, *row])
        table.set_column(1, 1, 70)
        table.set_column(2, 7, 24)
    omissions = [f"Left out, as {why}: {', '.join(names)}." for why, names in left_out.items()]
    omissions += [
        f"Kahoot has no place for the {name.lower()}." for name in fragments.readings(sheet)
    ]
    return Rendered(content.getvalue(), omissions + fragments.teachers_notes_are_left_out(sheet))


def _options(item: Item) -> list[str]:
    """The key and three others, where a word bank or a list of meanings has more."""
    if len(item.options) <= _OPTIONS:
        return item.options
    rng = random.Random(item.prompt)
    others = rng.sample(
        [option for option in item.options if option != item.key], len(item.options) - 1
    )
    others.sort(key=lambda option: len(option) > _LONGEST_ANSWER)
    return rng.sample([item.key, *others[: _OPTIONS - 1]], _OPTIONS)


def _why_not(question: str, options: list[str]) -> str | None:
    if len(options) < 2:
        return "Kahoot needs options to choose from"
    if len(question) > _LONGEST_QUESTION:
        return f"a question may have {_LONGEST_QUESTION} characters"
    if max(map(len, options)) > _LONGEST_ANSWER:
        return f"an answer may have {_LONGEST_ANSWER} characters"
    return None
