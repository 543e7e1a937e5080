"""The entries of a table, with a header or without."""

from collections.abc import Iterator, Sequence

import regex

from levelwise.core.errors import InputError, quote
from levelwise.documents.han import has_han
from levelwise.documents.tables import Row
from levelwise.languages.levels import every_level
from levelwise.languages.lists.columns import Columns, find_header, is_header, read_header
from levelwise.languages.lists.level_marks import heading_level, hsk_numbered, level_of
from levelwise.languages.lists.rows import Entry, is_title, read_lines
from levelwise.languages.lists.terms import Term, opens_in_chinese, plain_cell, read_terms

_ANKI_SETTING = regex.compile(r"#(?:separator|html|tags|columns|deck|notetype|if matches):.*")
_ANKI_COLUMN = regex.compile(r"#(?:guid|notetype|deck|tags) column:(\d+)")
_COVER = regex.compile(r"(?i)notes?|read ?me|about|info(?:rmation)?|instructions|cover|说明|备注")
_PINYIN = ("a1", "a2")
_MOST_TITLES = 3


def is_cover(table: Sequence[Row]) -> bool:
    """A workbook's sheet of notes about the list."""
    return bool(_COVER.fullmatch(table[0].sheet)) and not any(map(is_header, table[:10]))


def read_table(table: Sequence[Row]) -> list[Entry]:
    rows = [row._replace(cells=[plain_cell(cell) for cell in row.cells]) for row in table]
    rows = [row for row in _as_anki_means(rows) if any(row.cells)]
    if not rows:
        return []
    level = heading_level(rows[0].sheet)
    if (header := find_header(rows)) is not None:
        titles = (heading_level(row.text) for row in rows[:header])
        return list(_under_header(rows[header:], next(filter(None, titles), level)))
    if (header := _find_levels_row(rows)) is not None:
        return list(_under_levels(rows[header:]))
    entries = list(read_lines(rows, level))
    if entries and not entries[-1].terms and len(entries) > 1 and entries[0].terms:
        raise InputError(
            f"{entries[-1].place} has the level {entries[-1].grade} but no word. "
            "Put each level on its word's row, or above its words."
        )
    return _without_titles([entry for entry in entries if entry.terms])


def _as_anki_means(rows: list[Row]) -> list[Row]:
    """Anki's export starts with settings. A note's first field is its word, the next its back."""
    settings = [
        row.cells[0]
        for row in rows[:10]
        if _ANKI_SETTING.fullmatch(row.cells[0]) or _ANKI_COLUMN.fullmatch(row.cells[0])
    ]
    if not settings:
        return rows
    others = {int(found[1]) - 1 for found in map(_ANKI_COLUMN.fullmatch, settings) if found}
    notes = [
        row._replace(cells=[cell for at, cell in enumerate(row.cells) if at not in others])
        for row in rows[len(settings) :]
    ]
    return [rows[0]._replace(cells=["Word", "Back"]), *notes]


def _under_header(rows: Sequence[Row], level: str | None) -> Iterator[Entry]:
    header, blocks = rows[0], read_header(rows[0])
    if len(header.cells) == 1:
        # Keywords typed with commas spill over from a lone column.
        lines = [row for row in rows[1:] if row.cells != header.cells]
        yield from (own for own in read_lines(lines, level, may_have_title=False) if own.terms)
        return
    found: list[list[Entry]] = [[]]
    for row in rows[1:]:
        is_alone = sum(map(bool, row.cells)) == 1
        if row.cells == header.cells or (is_alone and is_title(row)):
            continue
        if is_alone and (heading := heading_level(row.text)) and not _lacks_word(row, blocks):
            level = heading
        elif is_header(row) and not row.text.islower():
            header, blocks = row, read_header(row)
        else:
            found += [[] for _ in blocks[len(found) :]]
            for own, columns in zip(found, blocks, strict=False):
                if terms := _in_columns(row, columns, level):
                    own.append(Entry(row.place, terms))
    yield from (entry for own in found for entry in own)


def _lacks_word(row: Row, blocks: Sequence[Columns]) -> bool:
    """Whether its one cell is in the level column, and so heads nothing."""
    return any(own.level and any(row.cells[own.level : own.level + 1]) for own in blocks)


def _in_columns(row: Row, columns: Columns, heading: str | None) -> list[Term]:
    cells = row.cells + [""] * (columns.every.stop - len(row.cells))
    worded = [cells[at] for at in columns.words if cells[at] and not level_of(cells[at])]
    is_chinese = any(map(opens_in_chinese, worded if columns.is_chinese else worded[:1]))
    terms = [
        t for cell in worded if opens_in_chinese(cell) == is_chinese for t in read_terms([cell])
    ]
    if not terms:
        return []
    if columns.level is None:
        others = (cells[at] for at in columns.every if at not in columns.translations)
        # `a1` beside a Chinese word is pinyin, and 四级 beside an English one is not HSK's.
        marks = (own for own in others if not (own in _PINYIN if is_chinese else has_han(own)))
        level = next(filter(None, map(level_of, marks)), None)
    else:
        level = _level_in(cells[columns.level], row, is_chinese=is_chinese)
    explaining = [
        *(cell for cell in worded if opens_in_chinese(cell) != is_chinese),
        *(cells[at] for at in columns.translations),
    ]
    for term in terms:
        term.level = level or term.level or heading
        term.translation = next(filter(None, explaining), "")
    return terms


def _level_in(cell: str, row: Row, *, is_chinese: bool) -> str | None:
    level = level_of(cell) or (hsk_numbered(cell) if is_chinese else None)
    if cell and level is None:
        raise InputError(f"{row.place}: {quote(cell)} is not a level. Use one of {every_level()}.")
    return level


def _find_levels_row(rows: Sequence[Row]) -> int | None:
    """A header of levels, each over a column of its words."""
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        levels = [heading_level(cell) for cell in row.cells if cell]
        if len(set(levels)) > 1 and all(levels):
            return index
    return None


def _under_levels(rows: Sequence[Row]) -> Iterator[Entry]:
    headings = list(map(heading_level, rows[0].cells))
    for row in rows[1:]:
        for at, cell in enumerate(row.cells):
            if terms := read_terms([cell]):
                for term in terms:
                    term.level = headings[at] if at < len(headings) else None
                yield Entry(row.place, terms)


def _without_titles(entries: list[Entry]) -> list[Entry]:
    """Rows above the first with a level are titles, unless they look just like its word."""
    first = next((at for at, entry in enumerate(entries) if entry.level), 0)
    if not 0 < first <= _MOST_TITLES:
        return entries
    model = entries[first].words[0]

    def is_like_model(word: str) -> bool:
        if has_han(model):
            return has_han(word) and len(word) < 4
        return word.islower() or (" " not in word and not model.islower())

    return [own for own in entries[:first] if is_like_model(own.words[0])] + entries[first:]
