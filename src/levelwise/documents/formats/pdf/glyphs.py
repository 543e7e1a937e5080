"""A page's characters, each with its place and size, in the order in which PDFium reads them."""

from collections import defaultdict
from collections.abc import Sequence
from ctypes import c_double
from math import hypot
from typing import Literal, NamedTuple

import pypdfium2
import regex
from pypdfium2 import raw

from levelwise.documents.han import has_han, without_radicals

# PDFium's marks for a hyphen at which it joined two lines.
_JOINED = "\x02\ufffe"
_TONE = regex.compile(r"[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ\u0300-\u030c\p{Bopomofo}\p{Hiragana}]")
_LONGEST_SYLLABLE = 6


class Glyph(NamedTuple):
    """Measured along its own line, so that a page on its side reads like any other."""

    text: str
    """With the space that was typed after it, if one was."""
    left: float
    right: float
    base: float
    size: float
    before: Literal["", "space", "break"]
    """What PDFium infers from the distance to the character before."""


def read_glyphs(page: pypdfium2.PdfTextPage) -> list[Glyph]:
    glyphs: list[Glyph] = []
    before: Literal["", "space", "break"] = "break"
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    x, y, handle = c_double(), c_double(), page.raw
    for index in range(page.count_chars()):
        text = chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF))
        if text in "\r\n":
            before = "break"
        elif text.isspace():
            if raw.FPDFText_IsGenerated(handle, index):
                before = before or "space"
            elif glyphs:
                glyphs[-1] = glyphs[-1]._replace(text=glyphs[-1].text.rstrip() + " ")
        elif text >= " " or text in _JOINED:
            raw.FPDFText_GetMatrix(handle, index, matrix)
            raw.FPDFText_GetCharOrigin(handle, index, x, y)
            raw.FPDFText_GetLooseCharBox(handle, index, box)
            scale = hypot(matrix.a, matrix.b) or 1.0
            cos, sin = matrix.a / scale, matrix.b / scale
            # Text on a slant is a watermark.
            if min(abs(cos), abs(sin)) > 0.3:
                continue
            size = abs(raw.FPDFText_GetFontSize(handle, index) * (matrix.d * cos - matrix.c * sin))
            left, base = x.value * cos + y.value * sin, y.value * cos - x.value * sin
            right = max(box.left * cos, box.right * cos) + max(box.top * sin, box.bottom * sin)
            shown = "-" if text in _JOINED else without_radicals(text)
            glyphs.append(Glyph(shown, left, right, base, size or 1.0, before))
            before = "break" if text in _JOINED else ""
    return glyphs


def without_guides(glyphs: list[Glyph]) -> list[Glyph]:
    """Without the pinyin that is printed over or under Chinese characters."""
    rows: dict[tuple[int, int], list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        rows[round(glyph.base), round(glyph.size)].append(glyph)
    chinese = {key: row for key, row in rows.items() if has_han("".join(g.text for g in row))}
    guides = {
        key
        for key, row in rows.items()
        if key not in chinese and any(_is_guide(row, own) for own in chinese.values())
    }
    kept, follows_guide = [], False
    for glyph in glyphs:
        is_guide = (round(glyph.base), round(glyph.size)) in guides
        if not is_guide:
            kept.append(glyph._replace(before="break") if follows_guide else glyph)
        follows_guide = is_guide
    return kept


def _is_guide(row: Sequence[Glyph], chinese: Sequence[Glyph]) -> bool:
    size = chinese[0].size
    rise = (row[0].base - chinese[0].base) / size
    if not 0.55 < abs(rise) < 1.8 or row[0].size > 1.05 * size:
        return False
    letters = [glyph for glyph in row if glyph.text[0].isalpha()]
    tones = len(_TONE.findall("".join(glyph.text for glyph in row)))
    is_neutral = 0 < rise < 1.3 and len(letters) <= _LONGEST_SYLLABLE and row[0].size < 0.7 * size
    return bool(letters) and (is_neutral or 8 * tones >= len(letters))
