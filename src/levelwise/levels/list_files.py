"""Word lists, known words and keyword files, as teachers save them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.scales import CEFR, EVERY_LEVEL, HSK, RANK, find_level
from levelwise.text.files import File
from levelwise.text.language import has_han
from levelwise.text.tables import Row, read_tables

_WORD_COLUMN = regex.compile(
    r"(?:(?:english|chinese|target|new|known) )?(?:(?:key ?|head ?)?words?|lemmas?|terms?|phrases?"
    r"|vocab(?:ulary)?|entry|entries|expressions?|english)(?:(?: or | ?/ ?)phrases?)?(?: ?\d)?"
    r"|chinese|hanzi|characters?|simplified|traditional|中文|[汉漢]字|[简簡繁][体體]字?|英[文语語]"
    r"|[生单單][词詞字]|[词詞][语語汇彙]?|[关關][键鍵][词詞]"
)
_LEVEL_COLUMN = regex.compile(
    r"(?:(?:cefr|cefr j|hsk|word) ?)?(?:levels?|等[级級]|[级級][别別])|cefr(?: j)?|hsk"
)
_BETWEEN = regex.compile(r"[,;，；、]|(?<=\p{Han})\s+(?=\p{L})|(?<=\p{Latin})\s+(?=\p{Han})")
_BULLET = regex.compile(r"\A(?:[-*•]|\d+[.)])(?:\s+|(?=\p{Han}))")
_TRAILING_LEVEL = regex.compile(r"(?i)(.*?)[\s:=–-]+\(?([abc][12]|hsk ?\d(?:-9)?)\)?")
_ASIDE = regex.compile(r"\s*[(（][^()（）]*[)）]")
_LOOKS_LIKE_TITLE = regex.compile(
    r"(?i)\A#|:\Z|\b(?:unit|week|lesson|list|vocabulary)\b.*\d|\d.*words|第.{1,3}[课課]|[词詞][汇彙语語]?表"
)
_OPEN_CLASSES = frozenset("n noun v verb adj adjective adv adverb".split())
_WORD_CLASSES = _OPEN_CLASSES | {"prep", "preposition", "phrase"}
_ROWS_ABOVE_HEADER = 10
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")


class Entry(NamedTuple):
    """One row: its words or phrases, and its level if it gives one."""

    place: str
    words: list[str]
    level: str | None


def read_entries(path: File) -> list[Entry]:
    entries = [entry for table in read_tables(path) for entry in _entries(table) if entry.words]
    if not entries:
        raise InputError(f"{path} has no words in it. Put one word or phrase on each row.")
    return entries


def read_word_list(path: File) -> dict[str, str]:
    """A list without levels says what the class knows, so its words count as the lowest level."""
    entries = read_entries(path)
    has_levels = any(entry.level for entry in entries)
    lowest = lowest_level([entry.words[0] for entry in entries])
    levels: dict[str, str] = {}
    for entry in entries:
        if has_levels and not entry.level:
            raise InputError(
                f"{entry.place}: {quote(entry.words[0])} has no level, but other rows have one. "
                "Give it a level, or delete the row."
            )
        for word in _spellings(entry):
            level = entry.level or lowest
            levels[word] = min(level, levels.get(word, level), key=RANK.__getitem__)
    return levels


def lowest_level(words: Sequence[str]) -> str:
    """Of the language that most of the words are in."""
    return HSK[0] if 2 * sum(map(has_han, words)) > len(words) else CEFR[0]


def read_known(path: File) -> list[str]:
    return [word for entry in read_entries(path) for word in _spellings(entry)]


def read_words_to_teach(path: File) -> list[str]:
    """`book (v)` keeps its part of speech. Any other aside, and a second spelling, is dropped."""
    words = []
    for entry in read_entries(path):
        for word in entry.words:
            aside = _ASIDE.search(word)
            part = aside[0].strip(" ().").lower() if aside and not has_han(word) else ""
            first = _spellings(entry._replace(words=[word]))[:1]
            words += [f"{own}:{part}" if part in _OPEN_CLASSES else own for own in first]
    return words


def _spellings(entry: Entry) -> list[str]:
    """`colour/color (n)` gives `colour` and `color`."""
    spellings = (
        part.strip()
        for word in entry.words
        for part in regex.split("[/／｜]", _ASIDE.sub("", word))
    )
    return list(filter(None, spellings))


def _entries(rows: list[Row]) -> Iterator[Entry]:
    header = _find_header(rows)
    if header is None:
        yield from _entries_without_header(rows)
        return
    names = [_column_name(cell) for cell in rows[header].cells]
    word_columns = [i for i, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)]
    level_column = next((i for i, name in enumerate(names) if _LEVEL_COLUMN.fullmatch(name)), None)
    for row in rows[header + 1 :]:
        if row.cells == rows[header].cells:
            continue
        cells = row.cells + [""] * (len(names) - len(row.cells))
        # Keywords typed with commas spill over from a lone column.
        chosen = cells if len(names) == 1 else [cells[column] for column in word_columns]
        words = _words_in([cell for cell in chosen if not find_level(cell)])
        if level_column is None:
            level = next(filter(None, map(find_level, cells)), None)
        else:
            level = _level_in(cells[level_column], row, is_chinese=any(map(has_han, words)))
        yield Entry(row.place, words, level)


def _entries_without_header(rows: list[Row]) -> Iterator[Entry]:
    cells = [[part for cell in row.cells if cell for part in _split_level(cell)] for row in rows]
    levels = [next(filter(None, map(find_level, row)), None) for row in cells]
    first_levelled = next((index for index, level in enumerate(levels) if level), None)
    for index, (row, level) in enumerate(zip(rows, levels, strict=True)):
        if first_levelled is None:
            if index or len(rows) == 1 or not _LOOKS_LIKE_TITLE.search(cells[0][0]):
                yield Entry(row.place, _words_in(cells[index]), None)
        elif index >= first_levelled or first_levelled > 3:
            words = _beside_level(cells[index])
            if not words:
                raise InputError(
                    f"{row.place} has the level {level} but no word. "
                    "Put each word and its level on one row."
                )
            yield Entry(row.place, _words_in(words), level)


def _beside_level(cells: list[str]) -> list[str]:
    """The words of `cat, noun, A1, le chat` or `A1, cat, le chat`, without the notes."""
    at = next((index for index, cell in enumerate(cells) if find_level(cell)), len(cells))
    words = cells[:at] or cells[at + 1 : at + 2]
    return words[:1] + [word for word in words[1:] if word.lower().rstrip(".") not in _WORD_CLASSES]


def _find_header(rows: list[Row]) -> int | None:
    """The row that names the columns. `word` alone can also be an entry of a plain list."""
    single = None
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        names = [_column_name(cell) for cell in row.cells if cell]
        if any(map(find_level, names)) and len(names) > 1:
            break
        if not any(map(_WORD_COLUMN.fullmatch, names)):
            continue
        above = [[cell for cell in title.cells if cell] for title in rows[:index]]
        if len(names) > 1:
            if any(map(_LEVEL_COLUMN.fullmatch, names)) or all(len(t) < len(names) for t in above):
                return index
        elif all(" " in title[0] and not title[0].islower() for title in above):
            single = index
    return single


def _column_name(cell: str) -> str:
    return " ".join(regex.sub(r"[_:*#-]", " ", _ASIDE.sub("", cell)).lower().split())


def _level_in(cell: str, row: Row, *, is_chinese: bool) -> str | None:
    level = find_level(cell) or (
        find_level(f"HSK{cell.translate(_DIGITS)}") if is_chinese else None
    )
    if cell and level is None:
        raise InputError(f"{row.place}: {quote(cell)} is not a level. Use one of {EVERY_LEVEL}.")
    return level


def _split_level(cell: str) -> Sequence[str]:
    """`apple A1` and `apple (A1)` are a word and its level."""
    match = _TRAILING_LEVEL.fullmatch(cell) if len(cell) < 200 else None
    return match.groups() if match else [cell]


def _words_in(cells: Sequence[str]) -> list[str]:
    words = (_BULLET.sub("", word.strip()) for cell in cells for word in _BETWEEN.split(cell))
    kept = [word.strip() for word in words if any(char.isalpha() for char in word)]
    # What follows in another script is pinyin or a translation.
    return [word for word in kept if has_han(word[0]) == has_han(kept[0][0])]
