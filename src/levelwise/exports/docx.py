"""A Word document, formatted by styles alone so that a teacher can restyle it."""

import io
from datetime import datetime
from typing import Any

from docx.shared import Length

from levelwise.core.shapes import GAP
from levelwise.exports import Rendered
from levelwise.exports.docx_styles import WORD_COLUMN, element, new_document, text_width
from levelwise.languages import all_languages
from levelwise.worksheet.layout import Item, Section, Sheet, Word

# Sections this short are never divided between pages.
_SHORT_SECTION = 10
_LETTERS_ON_A_LINE = 55


def render(sheet: Sheet) -> Rendered:
    sample = "".join(
        [*(text for _, text in sheet.paragraphs[:20]), *(w.entry.word for w in sheet.words)]
    )
    # A sheet in any language may have translations that need such a font.
    fonts = (own.east_asian_font(sample) for own in (sheet.language, *all_languages()))
    document = new_document(sheet.paper, sheet.language.typography, next(filter(None, fonts)))
    about = document.core_properties
    about.title, about.author, about.comments = sheet.title[:255], "", ""
    about.created = about.modified = datetime.now().astimezone()
    if sheet.for_pupils:
        _opening(document, sheet)
        for section in sheet.sections:
            _section(document, section, text_width(sheet.paper))
    if sheet.with_key:
        _key(document, sheet)
    content = io.BytesIO()
    document.save(content)
    return Rendered(content.getvalue(), [])


def _opening(document: Any, sheet: Sheet) -> None:
    document.add_paragraph("Name \t  Date \t", "Name Line")
    document.add_paragraph(sheet.title, "Title")
    document.add_paragraph(sheet.subtitle, "Small Print")
    for number, text in sheet.paragraphs:
        if number:
            paragraph = document.add_paragraph(style="Reading")
            paragraph.add_run(f"{number}\t", "Strong")
            paragraph.add_run(text)
        else:
            document.add_paragraph(text, "Heading 2")
    if sheet.words:
        document.add_paragraph("Words to learn", "Heading 1")
        table = _table(document, WORD_COLUMN, text_width(sheet.paper), "Table Grid")
        for cell, heading in zip(_row(table), ("Word", "Meaning and examples"), strict=True):
            _fill(cell, (heading, "Table Heading"))
        table.rows[0]._tr.trPr.append(element("tblHeader"))
        for word in sheet.words:
            _word(_row(table), word)
        document.add_paragraph(sheet.credits, "Small Print")


def _word(cells: Any, word: Word) -> None:
    entry = word.entry
    _fill(
        cells[0], (entry.word, "Headword"), (entry.pinyin, "Meaning"), (word.details, "Small Print")
    )
    is_blank = word.asked_in or not entry.meaning
    meaning = (word.shown_meaning or "", "Meaning Line" if is_blank else "Meaning")
    senses = [(word.translation, "Translation"), meaning] if word.translation else [meaning]
    examples = (
        pair for e in entry.examples for pair in ((e.text, "Example"), (e.pinyin, "Small Print"))
    )
    _fill(cells[1], *senses, *examples)


def _section(document: Any, section: Section, width: Length) -> None:
    document.add_paragraph(section.heading, "Heading 1")
    document.add_paragraph(section.instruction, "Instruction")
    is_whole = section.shape in ("pairs", "gap") and len(section.items) <= _SHORT_SECTION
    if section.shape == "gap":
        document.add_paragraph("\u2003\u2003".join(section.items[0].options), "Box")
    is_table = section.shape == "pairs"
    table = _table(document, Length(width * 2 // 5), width, None) if is_table else None
    for number, item in enumerate(section.items, 1):
        if is_table:
            written = _pair(_row(table), item, number)
        else:
            written = [document.add_paragraph(*line) for line in _lines(item, number)]
        if not is_whole or item is section.items[-1]:
            # A page may end after this item. A table's row stays whole by itself.
            written = [] if is_table else written[:-1]
        for paragraph in written:
            paragraph.paragraph_format.keep_with_next = True


def _pair(cells: Any, item: Item, number: int) -> list[Any]:
    """A prompt, and beside it one of the shuffled answers. Two prompts may share an answer."""
    answers = [f"{letter})\t{meaning}" for letter, meaning in item.lettered]
    return [
        *_fill(cells[0], (f"{number}.\t____  {item.prompt}", "Item")),
        *_fill(cells[1], (answers[number - 1] if number <= len(answers) else " ", "Item")),
    ]


def _lines(item: Item, number: int) -> list[tuple[str, str]]:
    prompt = item.prompt
    if item.gap_at is not None:
        return [(f"{number}.\t{prompt[: item.gap_at]}{GAP[:5]}{prompt[item.gap_at :]}", "Item")]
    if item.has_fixed_options:
        below = [("\u2003\u2003".join(f"○ {option}" for option in item.options), "Option")]
    elif item.options:
        below = [(f"{letter})\t{option}", "Option") for letter, option in item.lettered]
    else:
        below = [("\t", "Answer Line")] * (1 + (len(item.key) > _LETTERS_ON_A_LINE))
    return [(f"{number}.\t{prompt}", "Item"), *below]


def _key(document: Any, sheet: Sheet) -> None:
    title = document.add_paragraph(f"Answer key: {sheet.title}", "Title")
    title.paragraph_format.page_break_before = sheet.for_pupils
    for note in sheet.notes:
        document.add_paragraph(note, "Box")
    for section in sheet.sections:
        document.add_paragraph(section.heading, "Heading 2")
        for number, item in enumerate(section.items, 1):
            document.add_paragraph(f"{number}.\t{item.key_line}", "Key")


def _table(document: Any, first: Length, width: Length, style: str | None) -> Any:
    table = document.add_table(0, 2, style)
    table.autofit = False
    table.columns[0].width, table.columns[1].width = first, Length(width - first)
    return table


def _row(table: Any) -> Any:
    row = table.add_row()
    row._tr.get_or_add_trPr().append(element("cantSplit"))
    return row.cells


def _fill(cell: Any, *lines: tuple[str | None, str]) -> list[Any]:
    (text, style), *others = lines
    cell.paragraphs[0].text, cell.paragraphs[0].style = text, style
    return [cell.paragraphs[0], *(cell.add_paragraph(*line) for line in others if line[0])]
