"""What explains a word on its row, told from more words, from pinyin and from other notes."""

import unicodedata
from collections.abc import Sequence
from itertools import islice, zip_longest

import regex

from levelwise.documents.han import has_han
from levelwise.languages.lists.level_marks import level_of
from levelwise.languages.lists.spellings import ASIDE

_LETTERS = regex.compile(r"\p{L}+")
_LATIN = regex.compile(r"\p{Latin}{3,}")
_DEFINITION = regex.compile(r"(?i)(?:an?|the|to) \S+ \S|(?:\S+ ){4}")
_TONED = regex.compile(r"(?i)[āēīōūǖǎěǐǒǔǚǘǜ]|\A(?:[a-zü:]+[1-5])+\W*\Z")
_SYLLABLES = regex.compile(r"[\s,;，；/\[(（]*([\p{Latin}\p{M}\d'’:·-]+)[\])）/]*")
_NOT_A_GLOSS = regex.compile(r"(?i)\W*(?:sb|sth|pl|plural|[UC]|BrE|AmE|US|UK|(?:in)?formal)\b.*")
# From this Zipf frequency a word counts as English, though the dictionary lacks it.
_COMMON = 3.6
_SAMPLE = 200


def gloss_columns(rows: Sequence[Sequence[str]]) -> set[int]:
    """Beside English words, the columns that hold definitions or another language."""
    english = (row[:20] for row in rows if not has_han(next(filter(_LETTERS.search, row), "")))
    columns = list(zip_longest(*islice(english, _SAMPLE), fillvalue=""))
    worded = [
        (at, cells)
        for at, column in enumerate(columns)
        if (cells := [cell for cell in column if _LETTERS.search(cell) and not level_of(cell)])
    ]
    if len(worded) < 2:
        return set()
    if _is_reversed(worded[0][1], worded[1][1]):
        return {worded[0][0]}
    return {at for at, cells in worded[1:] if _explains(cells, len(worded[0][1]))}


def _is_reversed(first: Sequence[str], second: Sequence[str]) -> bool:
    """`blé, wheat`: the translations stand first."""
    is_plain = all(cell.isascii() and not _DEFINITION.match(cell) for cell in second)
    if not is_plain or len(second) < max(len(first), 2) or any(map(is_foreign, second)):
        return False
    return 3 * sum(map(is_foreign, first)) >= 2 * len(first)


def _explains(cells: Sequence[str], rows: int) -> bool:
    # A few keywords may be names from abroad.
    is_sparse = 2 * len(cells) < rows and not all(cell[0].islower() for cell in cells)
    if is_sparse or any(regex.search(r"\s[-–=]\s|:", cell) for cell in cells):
        return False
    found = [cell for cell in cells if _DEFINITION.match(cell) or is_foreign(ASIDE.sub("", cell))]
    # One unknown word may be a slip of the finger.
    is_telling = len(found) > 1 or any(not cell.isascii() or " " in cell for cell in found)
    return is_telling and 2 * len(found) >= len(cells)


def is_foreign(text: str) -> bool:
    """Whether it has a word in Latin letters that English lacks."""
    from wordfreq import zipf_frequency

    rare = [word for word in _LATIN.findall(text.lower()) if zipf_frequency(word, "en") < _COMMON]
    if not rare:
        return False
    # Slow to load, and most lists never need it.
    from levelwise.languages.english.morphology import readings

    plain = (unicodedata.normalize("NFC", word).replace("é", "e") for word in rare)
    return any(not readings(own) or (len(own) < 4 and own not in rare) for own in plain)


def translation_in(gloss: str, word: str) -> str:
    """The gloss without pinyin. Brackets hold a translation only if it is in another language."""
    if has_han(word):
        gloss = _after_pinyin(gloss, word)
    if ASIDE.fullmatch(gloss):
        inside = gloss[1:-1]
        is_other = is_foreign(inside) or bool(_LATIN.search(inside)) == has_han(word)
        return inside if is_other and len(inside) > 1 and not _NOT_A_GLOSS.match(inside) else ""
    return gloss if _LETTERS.search(gloss) else ""


def _after_pinyin(gloss: str, word: str) -> str:
    from pypinyin import lazy_pinyin

    unread, at = _toneless("".join(lazy_pinyin(word))), 0
    while unread and (found := _SYLLABLES.match(gloss, at)):
        letters = _toneless(found[1])
        is_start = unread.startswith(letters) and (at or len(letters) > 1 or letters == unread)
        if not (is_start or _TONED.search(found[1])):
            break
        unread, at = unread[len(letters) :], found.end()
    return gloss[at:].lstrip(" ,;，；-–—=:：")


def _toneless(pinyin: str) -> str:
    letters = unicodedata.normalize("NFD", pinyin.lower())
    return str(regex.sub("[^a-z]", "", letters)).replace("v", "u")
