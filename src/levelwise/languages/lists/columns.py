"""A list's header: which columns hold its words, their levels and their translations."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from levelwise.documents.tables import Row
from levelwise.languages.lists.level_marks import hsk_numbered, level_of
from levelwise.languages.lists.spellings import ASIDE

_WORDS = regex.compile(
    r"(?:(?:english|chinese|target|new|known) )?(?:(?:key ?|head ?|base ?)?words?|lemmas?|terms?"
    r"|phrases?|vocab(?:ulary)?(?: words?| items?)?|entry|entries|expressions?|english)"
    r"(?:(?: or | and | ?[/&] ?)(?:phrase|expression)s?)?(?: ?\d)?"
    r"|chinese|mandarin|hanzi|(?:chinese )?characters?|(?:simplified|traditional)(?: chinese)?"
    r"|中文|[汉漢][字语語]|[简簡繁][体體]字?|英[文语語]"
    r"|[生单單][词詞字]|[词詞][语語汇彙]?|[关關][键鍵][词詞]|英?単語|영어|단어"
    r"|englisch|anglais|ingl[eéê]s|inglese|engels|angielski|anglicky|angol|английский|англійська"
)
# These are also ordinary entries, and name a column only beside another name.
_WORDS_IN_COMPANY = regex.compile(r"front|wort|vokabel|mot|palabra|parola|słowo|slovo|слово|en")
_LEVELS = regex.compile(
    r"(?:(?:cefr|cefr j|(?:new )?hsk(?: ?[23]\.0)?|word) ?)?(?:levels?|lvl|等[级級]|[级級][别別])"
    r"|cefr(?: j)?|(?:new )?hsk(?: ?[23]\.0)?|niveau|nivel|nível|livello|poziom|úroveň|уровень"
)
_LANGUAGES = (
    "arabic bengali bulgarian catalan croatian czech danish dutch farsi finnish french german "
    "greek hebrew hindi hungarian indonesian italian japanese korean lithuanian malay norwegian "
    "persian polish portuguese romanian russian serbian slovak slovenian spanish swahili swedish "
    "tagalog thai turkish ukrainian urdu vietnamese deutsch français español italiano português "
    "nederlands polski česky čeština slovensky magyar română hrvatski svenska dansk norsk suomi "
    "türkçe русский українська български ελληνικά 日本語 한국어 العربية ไทย"
)
# The likeliest to be what a class reads first.
_TRANSLATIONS = (
    regex.compile(
        r"(?:\w+ )?translations?(?: .+)?|l1|native language|tiếng việt|übersetzung|traduction"
        r"|traducción|tradução|traduzione|vertaling|tłumaczenie|překlad|preklad|fordítás|çeviri"
        r"|перевод|переклад|превод|(?:[中英]文)?翻[译譯]|[译譯]文|訳|"
        + "|".join(rf"(?:in )?{name}" for name in _LANGUAGES.split())
    ),
    regex.compile(
        r"(?:\w+ )?(?:meanings?|gloss)(?: .+)?|back|bedeutung|significado|значение"
        r"|(?:[中英]文)?(?:意思|意味|[释釋词詞含][义義]|解[释釋])|뜻"
    ),
    regex.compile(r"(?:\w+ )?(?:d[eé]finitions?|explanations?)(?: .+)?|def\.?"),
)
_NO_WORDS = regex.compile(r"n[or]?[.°]?|id|number|unit|lesson|topic|pos|序号|编号|pinyin|拼音")
_ONLY_OF_CHINESE = regex.compile(r".*(?:pinyin|拼音|hsk).*")
_ROWS_ABOVE_HEADER = 10
_WIDEST = 200


class Columns(NamedTuple):
    words: list[int]
    level: int | None
    translations: list[int]
    """The best first."""
    every: range
    is_chinese: bool
    """The header shows that the Chinese is what is learnt, wherever its column stands."""


def find_header(rows: Sequence[Row]) -> int | None:
    """The row that names the columns. `word` alone can also be an entry of a plain list."""
    single = None
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        names = [_name(cell) for cell in row.cells if cell]
        if len(names) > 1 and any(level_of(cell) for cell in row.cells):
            if index or not any(" " in cell for cell in row.cells):
                break
            continue
        if is_header(row) or _heads_levels(rows, index):
            return index
        if not any(map(_WORDS.fullmatch, names)):
            continue
        above = [[cell for cell in title.cells if cell] for title in rows[:index]]
        if len(names) > 1:
            if all(len(title) < len(names) for title in above) and not _is_entry(rows, index):
                return index
        elif all(" " in title[0] and not title[0].islower() for title in above):
            single = index
    return single


def is_header(row: Row) -> bool:
    """Whether it names a column of words and one of levels or translations, as no entry does."""
    names = [_name(cell) for cell in row.cells if 0 < len(cell) < 40]
    return (
        1 < len(names) < 30
        and any(_WORDS.fullmatch(name) or _WORDS_IN_COMPANY.fullmatch(name) for name in names)
        and any(kind.fullmatch(name) for name in names for kind in (_LEVELS, *_TRANSLATIONS))
        and not any(map(level_of, row.cells))
    )


def _heads_levels(rows: Sequence[Row], index: int) -> bool:
    """`Item, Level` is a header too, where levels stand beneath."""
    return len(rows[index].cells) > 1 and any(
        _LEVELS.fullmatch(_name(cell)) and (level_of(below) or hsk_numbered(below))
        for row in rows[index + 1 : index + 2]
        for cell, below in zip(rows[index].cells, row.cells, strict=False)
    )


def read_header(header: Row) -> list[Columns]:
    """More than one where the names repeat, as when two tables stand side by side."""
    names = [_name(cell) for cell in header.cells[:_WIDEST]]
    first = next(filter(None, names), "")
    starts = [at for at, name in enumerate(names) if name == first]
    blocks = map(range, [0, *starts[1:]], [*starts[1:], len(names)])
    found = [_columns(names, block) for block in blocks]
    is_repeated = bool(first) and all(own.words and len(own.every) > 1 for own in found)
    return found if is_repeated else [_columns(names, range(len(names)))]


def _columns(names: Sequence[str], block: range) -> Columns:
    def named(pattern: regex.Pattern[str]) -> list[int]:
        return [at for at in block if pattern.fullmatch(names[at])]

    taken = [at for kind in (_LEVELS, _NO_WORDS, *_TRANSLATIONS) for at in named(kind)]
    free = [at for at in block if at not in taken and (names[at] or len(block) == 2)]
    return Columns(
        words=named(_WORDS) or named(_WORDS_IN_COMPANY) or free[:1],
        level=next(iter(named(_LEVELS)), None),
        translations=[at for kind in _TRANSLATIONS for at in named(kind)],
        every=block,
        is_chinese=bool(named(_ONLY_OF_CHINESE)),
    )


def _is_entry(rows: Sequence[Row], index: int) -> bool:
    """In a lone row of words, `character` or `term` is one of them."""
    return len(rows) == index + 1 and len(rows[index].cells) > 2


def _name(cell: str) -> str:
    return " ".join(regex.sub(r"[_:：*#-]", " ", ASIDE.sub("", cell)).lower().split())
