"""The cells of a spreadsheet's visible sheets."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import IO
from xml.etree.ElementTree import Element, ParseError, iterparse, parse

import regex
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from levelwise.core.errors import InputError
from levelwise.core.limits import MAX_TABLE_CELLS
from levelwise.documents.files import check_unpacked_size

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_REFERENCE = regex.compile(r"([A-Za-z]{1,7})(\d+)")
_DAMAGE = (CalamineError, ParseError, KeyError, ValueError, zipfile.BadZipFile, zlib.error)


def read_sheets(content: bytes, name: str) -> dict[str, Sequence[Sequence[object]]]:
    sheets: dict[str, Sequence[Sequence[object]]] = {}
    try:
        if not content.startswith(_OLD_EXCEL):
            check_unpacked_size(content, name)
            _check_extents(content, name)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                rows, columns = sheet.end or (0, 0)
                _check_extent(rows + 1, columns + 1, f"{name}, sheet {about.name}")
                grid = sheet.to_python(skip_empty_area=False)
                sheets[about.name] = [row if row.count("") < len(row) else () for row in grid]
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(
            f"{name} cannot be read as a spreadsheet: it is damaged or locked with a password. "
            "Open it and save a new copy as XLSX."
        ) from error
    return sheets


def _check_extent(rows: int, columns: int, place: str) -> None:
    if rows * columns > MAX_TABLE_CELLS:
        raise InputError(
            f"{place} spans more than {MAX_TABLE_CELLS:,} cells: it reaches row {rows:,} and "
            f"column {columns:,}. Delete any stray cell, or copy the words to a new workbook."
        )


def _check_extents(content: bytes, name: str) -> None:
    """Calamine sets memory aside for every empty cell between two far ones, so look first."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "content.xml" in archive.namelist():
            cells = _ods_cells(archive.open("content.xml"))
        else:
            cells = (
                (sheet, *cell)
                for sheet, member in _xlsx_sheets(archive)
                for cell in _xlsx_cells(archive.open(member))
            )
        extents: dict[str, tuple[int, int]] = {}
        for sheet, row, column in cells:
            rows, columns = extents.get(sheet, (0, 0))
            extents[sheet] = max(rows, row), max(columns, column)
            _check_extent(*extents[sheet], f"{name}, sheet {sheet}")


def _xlsx_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """Each visible sheet's name, and its member of the archive."""
    members = {own.lower().replace("\\", "/"): own for own in archive.namelist()}
    links = parse(archive.open(members["xl/_rels/workbook.xml.rels"])).getroot()
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    for sheet in parse(archive.open(members["xl/workbook.xml"])).iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            target = targets[_attribute(sheet, "id")].removeprefix("/").removeprefix("xl/")
            yield sheet.get("name", ""), members[f"xl/{target}"]


def _xlsx_cells(xml: IO[bytes]) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that holds a value. One with no address follows the last."""
    row = column = 0
    for event, element in iterparse(xml, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if event == "start" and tag == "row":
            row, column = int(element.get("r", row + 1)), 0
        elif event == "end" and tag == "c":
            column += 1
            if address := _REFERENCE.fullmatch(element.get("r", "")):
                letters = enumerate(reversed(address[1].upper()))
                row, column = int(address[2]), sum((ord(c) - 64) * 26**at for at, c in letters)
            if len(element):
                yield row, column
        if event == "end" and tag in ("row", "c"):
            element.clear()


def _ods_cells(xml: IO[bytes]) -> Iterator[tuple[str, int, int]]:
    sheet, row, column = "", 0, 0
    for event, element in iterparse(xml, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if event == "end":
            element.clear()
        elif tag == "table":
            sheet, row = _attribute(element, "name"), 0
        elif tag == "table-row":
            row, column = row + int(_attribute(element, "number-rows-repeated") or 1), 0
        elif tag in ("table-cell", "covered-table-cell"):
            column += int(_attribute(element, "number-columns-repeated") or 1)
            if _attribute(element, "value-type"):
                yield sheet, row, column


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")
