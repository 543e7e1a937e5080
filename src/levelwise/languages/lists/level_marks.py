"""Levels as lists write them: `A2+`, `HSK 3`, `六级`, or a heading over many words."""

import regex

from levelwise.languages.levels import find_level

_NUMBER = r"[1-9一二三四五六七八九](?:\s?[-–—~～至到]\s?[9九])?"
_CEFR = r"(?:[Pp]re[- ]?)?[ABC][12](?:\+|\.[1-4])?(?:\s?[-–/]\s?[ABC][12]\+?)?"
_HSK = rf"(?i:(?:新\s?|new\s)?hsk[\s_-]?(?:[23]\.0\s)?(?:level\s?)?){_NUMBER}[级級]?"
_ALONE = r"(?<![\p{{Latin}}\d])(?:{})(?![\p{{Latin}}\d])"
IN_ENGLISH = _ALONE.format(rf"(?i:{_CEFR})|{_HSK}")
# Beside a Chinese word, `a1` is pinyin. Beside an English one, 四级 is another examination's.
IN_CHINESE = _ALONE.format(rf"{_CEFR}|{_HSK}|(?<!\p{{Han}})第?{_NUMBER}[级級]")

_ANY = regex.compile(rf"{IN_ENGLISH}|{IN_CHINESE}")
_LABELLED = regex.compile(rf"(?i:(?:cefr|level)[\s:]*)*({_ANY.pattern})")
_BARE = regex.compile(rf"(?i:l|lv\.?\s?|level\s?)?({_NUMBER})(?:[.,]0+)?")
_CEFR_NAME = regex.compile(r"(?i)[abc][12]")
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")
_AROUND_HEADING = regex.compile(
    r"(?i)\b(?:cefr|levels?|words?|wordlist|lists?|vocab(?:ulary)?|core|new|key|for|the|niveau"
    r"|nivel|english|chinese|beginners?|elementary|pre|upper|intermediate|advanced|proficiency"
    r"|(?:unit|lesson|week|part)\s?\d+)\b|[词詞][汇彙语語]?表?|[生单單][词詞]表?|[初中高]等"
    r"|[(（][^()（）]*\d[^()（）]*[)）]|[\W_]"
)


def level_of(mark: str) -> str | None:
    """Of a cell or a mark that names nothing but a level. A range counts as its lower end."""
    if not (labelled := _LABELLED.fullmatch(mark)):
        return find_level(mark)
    if cefr := _CEFR_NAME.search(labelled[1]):
        return find_level(cefr[0])
    return hsk_numbered(regex.findall(_NUMBER, labelled[1])[-1])


def hsk_numbered(cell: str) -> str | None:
    """The level that a bare `3`, `三` or `7-9` is beside a Chinese word."""
    bare = _BARE.fullmatch(cell)
    return find_level(f"HSK{bare[1][0].translate(_DIGITS)}") if bare else None


def heading_level(line: str) -> str | None:
    """Of `B1`, `Level A2 words` or `六级词汇表`, but not of `apple A1`."""
    level = level_within(line)
    return level if level and not _AROUND_HEADING.sub("", _ANY.sub(" ", line)) else None


def level_within(title: str) -> str | None:
    marks = _ANY.findall(title) if len(title) < 100 else []
    return level_of(marks[0]) if len(marks) == 1 else None
