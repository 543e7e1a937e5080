"""The rows of a list without a header, where titles, numbers and layout must tell what is what."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

import regex

from levelwise.documents.han import has_han
from levelwise.documents.tables import Row
from levelwise.languages.lists.glosses import gloss_columns
from levelwise.languages.lists.level_marks import heading_level, hsk_numbered, level_within
from levelwise.languages.lists.spellings import without_gaps
from levelwise.languages.lists.terms import Term, opens_in_chinese, plain_cell, read_terms

_UNIT = (
    r"(?i:(?:unit|week|lesson|chapter|module|part|page|day|list|term|topic|set) ?\d+[a-z]?\b)"
    r"|第.{1,3}(?:[课課章周週]|[单單]元)(?!\p{Han})"
)
_TITLE = regex.compile(
    rf"\A(?:#|//|```|(?:{_UNIT}))|[:：]\Z|\A\P{{L}}*(?i:(?:new |key )?vocabulary)\W+\Z"
)
_ONLY_UNIT = regex.compile(_UNIT)
_FIRST_TITLE = regex.compile(
    r"(?i)\b(?:unit|week|lesson|list|vocabulary|class|year|grade)\b.*(?<![abc])\d|\d.*words"
    r"|\A(?-i:\p{Lu})\w* (?:\w+ )*(?:words|vocab(?:ulary)?|list)\Z|\A(?-i:Words|Vocabulary) \w"
    r"|第.{1,3}[课課]|[词詞][汇彙语語]?表"
)
_LABEL = regex.compile(rf"\A(?:(?:{_UNIT})\s*[:：]|\p{{Lu}}[\p{{L}} ]+s:|\p{{Han}}+[:：])\s*")
_SHORT_ITEMS = regex.compile(
    r"(?:(?:\p{Han}{1,4}|[a-z'’-]+(?: [a-z-]+)?)(?:[,，、;；] ?|\.?\Z)){2,}"
)
_NUMBERED = regex.compile(r"(\d{1,5})(?:\s+|(?=\p{Han}))(?=\D)")
_NUMBER_AFTER = regex.compile(r"(.*\p{Han}.*?)(?:\s+(\d(?:-9)?)|\s*[(（](\d(?:-9)?)[)）])")
_GRADE = regex.compile(r"(?i)[1-6]|(?:level|band) ?\d|beginner|elementary|.*intermediate|advanced")
_ONE_WORD = regex.compile(r"[a-z]+|\p{Han}{1,2}")
_WIDEST = 20
_LETTER = regex.compile(r"[\p{L}〇]")
_OPENING, _CLOSING = regex.compile("[(（]"), regex.compile("[)）]")


class Entry(NamedTuple):
    """One row that has words."""

    place: str
    terms: list[Term]
    grade: str | None = None
    """What looks like its level, but is on no scale."""

    @property
    def words(self) -> list[str]:
        """As keywords: `book (v)` is `book:v`."""
        return [
            without_gaps(term.spellings[0]) + (f":{term.part}" if term.part else "")
            for term in self.terms
        ]

    @property
    def level(self) -> str | None:
        return next((term.level for term in self.terms if term.level), None)


def typed_words(typed: Iterable[str]) -> list[str]:
    """Entries that were typed or stored, as the words that a list with those rows would give.

    `1. wheat`, `vault (n)` and `保护；环境` give wheat, vault, 保护 and 环境, each once.
    """
    rows = [row for entry in typed for row in entry.splitlines()]
    if all(map(_ONE_WORD.fullmatch, rows)):
        return list(dict.fromkeys(rows))
    lines = [Row("", [plain_cell(cell) for cell in row.split("\t")]) for row in rows]
    entries = read_lines([line for line in lines if line.text], may_have_title=False)
    words = (word for entry in entries for term in entry.terms for word in term.spellings)
    return list(dict.fromkeys(words))


def read_lines(
    lines: Sequence[Row], level: str | None = None, *, may_have_title: bool = True
) -> Iterator[Entry]:
    """`level` is that of a heading above them. A heading is an entry with no words."""
    lines = [_without_label(_rejoined(line)) for line in _without_numbering(lines)]
    lines = _without_unit_column(lines)
    has_title = may_have_title and _is_first_title(lines)
    headings = _headings(lines, has_title)
    body = [
        line
        for at, line in enumerate(lines)
        if at not in headings and not is_title(line) and not (at == 0 and has_title)
    ]
    glosses = gloss_columns([line.cells for line in body])
    terms = {
        id(line): read_terms(line.cells, () if opens_in_chinese(line.text) else glosses)
        for line in body
    }
    has_levels = level or headings or any(term.level for own in terms.values() for term in own)
    numbers = {} if has_levels else _bare_levels([line for line in body if terms[id(line)]])
    for at, line in enumerate(lines):
        if at in headings:
            level = headings[at]
            yield Entry(line.place, [], level)
        elif own := terms.get(id(line)):
            mark = numbers.get(id(line))
            numbered = hsk_numbered(mark) if mark and has_han(own[0].spellings[0]) else None
            for term in own:
                term.level = term.level or numbered or level
            yield Entry(line.place, own, None if numbered else mark)


def is_title(line: Row) -> bool:
    """`Unit 2`, wherever it stands."""
    first = next(filter(None, line.cells), "")
    return bool(_TITLE.search(first if first.startswith(("#", "//")) else line.text))


def _is_first_title(lines: Sequence[Row]) -> bool:
    return len(lines) > 1 and bool(_FIRST_TITLE.search(next(filter(None, lines[0].cells), "")))


def _headings(lines: Sequence[Row], has_title: bool) -> dict[int, str]:
    found = {}
    for at, line in enumerate(lines):
        if level := heading_level(line.text):
            # Among rows such as `lemon A2`, `level A2` and `word A1` are entries.
            near = [own for own in lines[max(at - 1, 0) : at + 2] if own is not line]
            others = [term for own in near for term in read_terms(own.cells)]
            words = [term.spellings[0] for term in read_terms(line.cells) if term.level]
            is_entry = (
                len(words) == 1
                and " " not in words[0]
                and line.text.lstrip("0123456789.,) ").startswith(words[0])
                and all(term.level for term in others)
                and (words[0].islower() or not any(t.spellings[0].islower() for t in others))
            )
            if not is_entry:
                found[at] = level
        elif (is_title(line) or (has_title and at == 0)) and (level := level_within(line.text)):
            found[at] = level
    return found


def _without_numbering(lines: Sequence[Row]) -> list[Row]:
    """The number of `2 wheat` counts rows, but that of `24 hours` does not."""
    matches = [_NUMBERED.match(line.cells[0]) for line in lines]
    numbers = {int(match[1]) for match in matches if match}
    return [
        line._replace(cells=[line.cells[0][match.end() :], *line.cells[1:]])
        if match and (match[1] == "1" or {int(match[1]) - 1, int(match[1]) + 1} & numbers)
        else line
        for line, match in zip(lines, matches, strict=True)
    ]


def _without_unit_column(lines: list[Row]) -> list[Row]:
    """`Unit 1, cat` is an entry among its like, and alone it is a title."""
    marked = [bool(_ONLY_UNIT.fullmatch(own.cells[0])) and any(own.cells[1:]) for own in lines]
    is_column = 2 * sum(marked) > len(lines)
    return [
        line._replace(cells=["", *line.cells[1:]])
        if is_marked and (is_column or _is_above_entries(lines, at))
        else line
        for at, (line, is_marked) in enumerate(zip(lines, marked, strict=True))
    ]


def _is_above_entries(lines: Sequence[Row], at: int) -> bool:
    """A unit may be named only on its first row, as a merged cell is."""
    return any(not line.cells[0] for line in lines[at + 1 : at + 2])


def _rejoined(line: Row) -> Row:
    """The comma of `go (went, gone)` does not end a cell."""
    if not _CLOSING.search(line.text):
        return line
    cells: list[str] = []
    for cell in line.cells:
        if cells and len(cells[-1]) < 200 and _is_open(cells[-1]):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return line._replace(cells=cells)


def _is_open(cell: str) -> bool:
    return len(_OPENING.findall(cell)) > len(_CLOSING.findall(cell))


def _without_label(line: Row) -> Row:
    """`Unit 1: cat, dog` and `Animals: cat, dog` list two words."""
    label = _LABEL.match(line.cells[0])
    if not label or heading_level(label[0]) or not _SHORT_ITEMS.fullmatch(line.text, label.end()):
        return line
    return line._replace(cells=[line.cells[0][label.end() :], *line.cells[1:]])


def _bare_levels(lines: Sequence[Row]) -> dict[int, str]:
    """The cells of a column that grades the words, by the identity of their lines."""
    if not lines:
        return {}
    is_chinese = any(map(opens_in_chinese, lines[0].cells[:3]))
    rows = (_with_number_apart(line.cells) if is_chinese else line.cells for line in lines)
    columns = list(zip_longest(*(row[:_WIDEST] for row in rows), fillvalue=""))
    first_words = next((at for at, column in enumerate(columns) if _LETTER.search(column[0])), 0)
    for at in [*range(first_words + 1, len(columns)), *range(first_words if is_chinese else 0)]:
        filled = list(filter(None, columns[at]))
        fits = hsk_numbered if is_chinese else _GRADE.fullmatch
        is_numbering = at < first_words and _counts_up(filled)
        # A slip among levels is reported, but a 12 shows that they are lessons or pages.
        has_larger = any(cell.isdecimal() and not fits(cell) for cell in filled)
        if 2 * sum(map(bool, map(fits, filled))) > len(lines) and not (is_numbering or has_larger):
            return {id(line): cell for line, cell in zip(lines, columns[at], strict=True) if cell}
    return {}


def _with_number_apart(cells: list[str]) -> list[str]:
    """`苹果 6` and `苹果（6）`."""
    found = _NUMBER_AFTER.fullmatch(cells[0]) if len(cells[0]) < 100 else None
    return [found[1], found[2] or found[3], *cells[1:]] if found else cells


def _counts_up(cells: Sequence[str]) -> bool:
    steps = [a.isdecimal() and b.isdecimal() and int(b) - int(a) == 1 for a, b in pairwise(cells)]
    return 3 * sum(steps) >= 2 * len(steps)
