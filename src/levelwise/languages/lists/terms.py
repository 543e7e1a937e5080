"""One row of a list, as its words and what is noted beside each."""

import html
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import regex

from levelwise.documents.han import has_han, without_radicals
from levelwise.languages.levels import rank_of
from levelwise.languages.lists.level_marks import IN_CHINESE, IN_ENGLISH, level_of
from levelwise.languages.lists.spellings import ASIDE, spellings

_MARKUP = regex.compile(
    r"(?i)\[sound:[^\]]*\]|<(rt|rp|style)\b[^<>]*>[^<]*</\1>|</?(?!sb\b|sth\b)[a-z][^<>]*>"
    r"|\{\{c\d+::|(?:::[^{}]*)?\}\}|\*\*|[\p{Cf}\p{Cs}\ufffd]"
)
_NEW_LINE = regex.compile(r"(?i)<(?:br|/div|/p|/li)\b[^<>]*>")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF10, 0xFF5B) if chr(wide).isalnum()}
_BULLET = regex.compile(
    r"\A(?:[\p{So}\p{Co}\p{No}\p{M}•‣·◦*+=>–—-]+|\[[ x]?\]|[(（]\d+[)）]"
    r"|\d+(?:\.\d+)*[.)．）:](?!\d)|\d+\s+[-–]|[a-z]\)|[a-z]\.(?=\s))\s*"
)
_BETWEEN = regex.compile(rf"{ASIDE.pattern}(*SKIP)(*FAIL)|([,;，；、]\s*|\s+[•·]\s+)")

_OPEN_CLASS = r"n|v|adj|adv|noun|verb|adjective|adverb|[名动動副][词詞]?|形(?:容[词詞])?"
_PLAIN_CLASS = (
    r"n|v|vt|vi|adj|adv|(?:(?:phrasal|modal|auxiliary) )?verb|noun|adjective|adverb|preposition"
    r"|pronoun|conjunction|determiner|interjection"
)
_SHORT_CLASS = (
    r"(?:(?:phr|modal|aux|auxiliary)\.? )?v|n|vt|vi|a|ad|adj|adv|prep|conj|pron|det|num|art|int"
    r"|interj|excl|exclam|phr|aux|pl|abbr"
)
_HAN_CLASS = r"(?:[名动動副量代介连連助数數叹嘆]|形容?)"
# These name a part of speech only on a row that has other notes, since they are words too.
_WEAK_CLASS = regex.compile(rf"(?i)phrase|idiom|number|article|exclamation|{_HAN_CLASS}")
_BRACKETED_CLASS = rf"(?:{_PLAIN_CLASS}|{_SHORT_CLASS}|{_WEAK_CLASS.pattern[4:]})[词詞]?\.?"
_CLASS = (
    rf"(?i:[(（\[【]\s*{_BRACKETED_CLASS}(?:\s*[,/&、，]\s*{_BRACKETED_CLASS})*\s*[)）\]】]"
    rf"|(?<![\p{{Latin}}.'’-])(?-i:{_SHORT_CLASS})\.(?![a-z]\.|\.)"
    rf"|(?<![\p{{L}}'’-]|\b(?:phrasal|modal|auxiliary|proper|irregular|main|a|an) )"
    rf"(?:{_PLAIN_CLASS}|prep|conj|pron|det|{_HAN_CLASS}[词詞])(?![\p{{Latin}}\p{{M}}])\.?"
    r"(?=\s*(?:\Z|[^\sa-z'’]|[abc][12])))"
)
_OPEN = regex.compile(rf"(?i)\W*({_OPEN_CLASS})\W*")
_SOUNDS = r"(?<=\s|\A)/[^\s/][^/]{0,60}/(?!\p{L})|(?<=\s|\A)\[[^\]\p{Han}]{1,60}\]"
_GLOSS_MARK = r"\s[-–—]+>?|[-–—]\s|——|[=→:：]|--"
# The letters of T恤 and 卡拉OK belong to the word.
_HAN_WORD = r"(?:[A-Z]{1,3}(?=\p{Han}))?\p{Han}"
_OPENS_CHINESE = regex.compile(rf"[^\p{{L}}〇]*{_HAN_WORD}")
_NOT_CHINESE = r"(?:(?<!\p{Latin})[A-Z]{1,3}(?=\p{Han})|(?<=\p{Han})[A-Z]{1,3}\b)(*SKIP)(*FAIL)|"
_SENTENCE = regex.compile(r"\S+ \S+ .*[.!?]\Z|(?:\S+ ){6}|\p{Han}{3}[。！？]|\p{Han}{9}")
_OTHER_SCRIPT = regex.compile(
    r"[^\p{Latin}\p{Han}]*[\p{L}--\p{Latin}--\p{Han}][^\p{Latin}\p{Han}]*", regex.V1
)
_EDGES = " -–—=→:：>&,;，；、"


@dataclass
class Term:
    spellings: list[str]
    part: str | None = None
    """The part of speech as it was typed, if it is one that a keyword can name."""
    level: str | None = None
    gloss: str = ""
    """What explains it: a translation or a definition, perhaps after pinyin."""
    translation: str = ""
    """From a column that is headed so."""


class _Piece(NamedTuple):
    head: str
    part: str | None
    level: str | None
    gloss: str
    is_closed: bool
    """What follows on the row may be more of its notes."""


class _Patterns(NamedTuple):
    level: regex.Pattern[str]
    note: regex.Pattern[str]
    boundary: regex.Pattern[str]


@cache
def _patterns(is_chinese: bool) -> _Patterns:
    level = IN_CHINESE if is_chinese else IN_ENGLISH
    level = rf"[(（\[【](?i:level |cefr )?(?P<level>{level})[)）\]】]|(?P<level>{level})"
    note = rf"{level}|(?P<part>{_CLASS})|{_SOUNDS}"
    script = _NOT_CHINESE + r"[\p{L}--\p{Han}]" if is_chinese else r"[\p{L}--\p{Latin}--\p{Lm}]"
    boundary = rf"{note}|{ASIDE.pattern}(*SKIP)(*FAIL)|(?P<mark>{_GLOSS_MARK})|{script}"
    return _Patterns(*(regex.compile(own, regex.V1) for own in (level, note, boundary)))


def plain_cell(cell: str) -> str:
    """Without the markup of a flashcard program."""
    if cell.isascii() and cell.isalnum():
        return cell
    text = html.unescape(_MARKUP.sub("", _NEW_LINE.sub("; ", cell)))
    return " ".join(without_radicals(text.translate(_NARROW)).split()).strip("; ")


def opens_in_chinese(cell: str) -> bool:
    return bool(_OPENS_CHINESE.match(cell))


def read_terms(cells: Sequence[str], gloss_columns: Container[int] = ()) -> list[Term]:
    """The row's first word sets its script. What follows in another is pinyin or a translation."""
    texts = list(_texts(cells))
    if texts and (texts[0][0] in gloss_columns or _OTHER_SCRIPT.match(texts[0][2])):
        texts = _word_first(texts, gloss_columns)
    first = next((text for _, _, text in texts if not _is_note(text)), "")
    first = first or next((text for _, _, text in texts), "")
    is_chinese = opens_in_chinese(_after_notes(first, has_han(first))[0])
    pieces = [
        _gloss(text, is_chinese)
        if column in gloss_columns
        else _piece(text, is_chinese, is_first=text is first)
        for column, _, text in texts
    ]
    has_notes = any(piece.level or (piece.gloss and not piece.head) for piece in pieces)
    terms: list[Term] = []
    leading, is_closed = None, False
    for at, ((_, joint, text), piece) in enumerate(zip(texts, pieces, strict=True)):
        if terms and has_notes and _WEAK_CLASS.fullmatch(text):
            continue
        if piece.head and terms and is_closed and not _starts_anew(pieces, at):
            # It goes on with a gloss, as in `wheat - a grain, a cereal`, or is some other note.
            piece = _gloss(text if terms[-1].gloss else "", is_chinese)
        if groups := spellings(piece.head):
            terms += [Term(group, piece.part) for group in groups]
            # In `A1, cat, le chat` the level has a cell to itself, and one word follows.
            is_closed = bool(leading and not pieces[0].head)
        if not terms or (piece.level and text is first and _patterns(is_chinese).level.match(text)):
            leading = piece.level or leading
        elif piece.level:
            _give_level(terms, piece.level)
        if terms and piece.gloss:
            terms[-1].gloss += joint * bool(terms[-1].gloss) + piece.gloss
        is_closed = is_closed or piece.is_closed
    for term in terms:
        term.level = term.level or leading
    return terms


def _texts(cells: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Each stretch between commas, after its column and the mark that came before it."""
    for column, cell in enumerate(cells):
        parts = [", ", *_BETWEEN.split(cell)]
        for joint, part in zip(parts[::2], parts[1::2], strict=True):
            if any(char.isalpha() or char == "〇" for char in part):
                yield column, joint, _BULLET.sub("", part.strip())


def _word_first(
    texts: list[tuple[int, str, str]], gloss_columns: Container[int]
) -> list[tuple[int, str, str]]:
    """`пшеница - wheat` is read as `wheat - пшеница`."""
    for at, (column, joint, text) in enumerate(texts):
        other = _OTHER_SCRIPT.match(text)
        word = text[other.end() :] if other else text
        if column not in gloss_columns and word and not _is_note(word):
            moved = [(column, joint, other[0].rstrip(_EDGES + "("))] if other else []
            return [(column, joint, word), *texts[:at], *moved, *texts[at + 1 :]]
    return texts


def _is_note(text: str) -> bool:
    return bool(level_of(text.strip("()（）[]【】")))


def _after_notes(text: str, is_chinese: bool) -> tuple[str, list[regex.Match[str]]]:
    notes = []
    while note := _patterns(is_chinese).note.match(text):
        notes.append(note)
        text = text[note.end() :].removeprefix("/").lstrip(_EDGES)
    return text, notes


def _piece(text: str, is_chinese: bool, *, is_first: bool) -> _Piece:
    if not is_first and (_SENTENCE.search(text) and not has_han(text) ^ is_chinese):
        boundary = _patterns(is_chinese).boundary.search(text)
        if not boundary or _SENTENCE.search(text[: boundary.start()]):
            return _Piece("", None, None, "", is_closed=True)
    if not is_first and (level := level_of(text)) and _patterns(is_chinese).level.search(text):
        return _Piece("", None, level, "", is_closed=True)
    rest, notes = _after_notes(text, is_chinese)
    # A row's first word may be `noun` itself.
    if is_first and notes and notes[0]["part"] and notes[0][0][-1].isalpha():
        rest, notes = text, []
    other = _OTHER_SCRIPT.match(rest)
    start = (other.end() if other else int(rest[:1].isalpha())) if is_first else 0
    boundary = _patterns(is_chinese).boundary.search(rest, start)
    if is_first and boundary and boundary["part"] and not rest[: boundary.start()].strip():
        boundary = None
    head, tail = (rest[: boundary.start()], rest[boundary.start() :]) if boundary else (rest, "")
    after = _gloss(tail, is_chinese)
    leading = next((level_of(note["level"]) for note in notes if note["level"]), None)
    aside = next((own[1:-1].strip() for own in ASIDE.findall(head) if own[0] in "(（"), "")
    gloss = after.gloss or (f"({aside})" if aside else "")
    is_marked = bool(boundary and boundary.lastgroup and after.gloss) and (
        has_han(after.gloss) == is_chinese
    )
    is_closed = bool(after.level or is_marked or (not head.strip() and (after.gloss or leading)))
    return _Piece(head.strip(), after.part, after.level or leading, gloss, is_closed)


def _gloss(text: str, is_chinese: bool) -> _Piece:
    level = _patterns(is_chinese).level
    levels = [found for mark in level.finditer(text) if (found := level_of(mark["level"]))]
    gloss, notes = _after_notes(level.sub("", text).strip(_EDGES), is_chinese)
    parts = [note["part"] for note in notes if note["part"]]
    if is_chinese and _WEAK_CLASS.fullmatch(gloss) and has_han(gloss):
        gloss, parts = "", [gloss]
    part = _OPEN.fullmatch(parts[0]) if len(parts) == 1 else None
    lowest = min(levels, key=rank_of, default=None)
    return _Piece("", part[1].lower() if part else None, lowest, gloss, is_closed=True)


def _starts_anew(pieces: Sequence[_Piece], at: int) -> bool:
    """After one word's notes, a second word is told by having notes of the same kind."""
    if pieces[at].level or (pieces[at].gloss and not pieces[at].gloss.startswith("(")):
        return True
    after = pieces[at + 1] if at + 1 < len(pieces) else None
    if after is None or after.head:
        return False
    return bool(after.gloss or (after.level and any(piece.level for piece in pieces[:at])))


def _give_level(terms: Sequence[Term], level: str) -> None:
    """In `account n. B1, v. B2` the lower level counts."""
    terms[-1].level = min(level, terms[-1].level or level, key=rank_of)
    for term in reversed(terms[:-1]):
        if term.level:
            break
        term.level = level
