"""One table of everything, for a spreadsheet."""

import csv
import io
from collections.abc import Iterator

from levelwise.worksheet.export.sheet import Rendered, Sheet

_COLUMNS = (
    "section item prompt answer options pinyin part_of_speech level difficulty paragraph note"
)


def render(sheet: Sheet) -> Rendered:
    table = io.StringIO()
    writer = csv.DictWriter(table, _COLUMNS.split())
    writer.writeheader()
    writer.writerows({name: _as_text(cell) for name, cell in row.items()} for row in _rows(sheet))
    # Excel needs the byte-order mark to show Chinese.
    return Rendered(table.getvalue().encode("utf-8-sig"), [])


def _rows(sheet: Sheet) -> Iterator[dict[str, object]]:
    yield {"section": "title", "prompt": sheet.title, "level": sheet.level, "note": sheet.credits}
    for number, text in sheet.paragraphs:
        yield {"section": "text", "prompt": text, "paragraph": number}
    for entry, _ in sheet.words:
        about = entry.model_dump(include={"pinyin", "part_of_speech", "level"})
        yield {"section": "word", "prompt": entry.word, "answer": entry.meaning, **about}
        for example in entry.examples:
            yield {
                "section": "example",
                "item": entry.word,
                "prompt": example.text,
                "pinyin": example.pinyin,
            }
    for section in sheet.sections:
        for item in section.items:
            yield {
                "section": section.kind,
                "item": item.name,
                "prompt": item.prompt,
                "answer": "\n".join(item.answers) if section.kind == "ordering" else item.key,
                "options": "\n".join(item.options),
                "difficulty": item.difficulty,
                "paragraph": item.paragraph,
                "note": item.correction,
            }
    for note in sheet.notes:
        yield {"section": "note", "note": note}


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that starts so."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
