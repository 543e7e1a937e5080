"""Words, numbers and punctuation marks, as offsets into a text that is never altered."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from levelwise.documents.note_marks import RAISED_DIGITS, TAKES_POWER

SPELLING = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
"""A run of letters or digits, as a text's words are compared with a model's."""
# The ² of km² is part of its word, but that of 1932² marks a note.
_LETTERS = (
    rf"(?:{TAKES_POWER}[{RAISED_DIGITS}]+"
    rf"|[[\p{{L}}\p{{N}}]--[{RAISED_DIGITS}]][[\p{{L}}\p{{M}}\p{{N}}\xad]--[{RAISED_DIGITS}]]*)"
)
LINE_END_HYPHEN = r"[-‐\xad][ \t]*(?:\r\n|\n|\r)[ \t]*"
_TOKEN = regex.compile(
    rf"""
    (?:https?://|www\.)[^\s<>"”]*[\w/] | \b[\w.+-]{{1,64}}+@[\w-]++(?:\.[\w-]++)+
    | (?:\p{{L}}\.){{2,}}(?!\p{{L}})                     # p.m., U.S.
    | (?:Mrs?|Ms|Dr|St|Prof|Jr|Sr|Mt)\.
    | (?:\d++[.,:/](?=\d))*{_LETTERS}                    # 3.5, 10:30, word
      (?:(?:[-‐‑'’´`&]|(?<=\p{{L}}){LINE_END_HYPHEN}(?=\p{{L}})){_LETTERS}){{0,12}}
    | [^\s{RAISED_DIGITS}]
    """,
    regex.VERBOSE | regex.V1,
)
FINITE_VERBS = frozenset({"VBD", "VBP", "VBZ", "MD"})
_BROKEN = regex.compile(LINE_END_HYPHEN)
_PLAIN_MARKS = str.maketrans("’‘´`ʼ“”‐‑", "'''''\"\"--", "\xad")
_LIGATURES = regex.compile("[ﬀ-ﬆ]")


class Tagged(NamedTuple):
    """A token, with what its language can tell of it. The rest is empty."""

    form: str
    """As a model or a word list expects it: unbroken, with plain quotes."""
    start: int
    end: int
    tag: str = ""
    """Its part of speech: a Penn Treebank tag in English, jieba's in Chinese."""
    clitic: str = ""
    """The tag of an attached `'s`, `n't` or the like."""
    role: str = ""
    """The label of the word's dependency, such as `nsubj`."""
    chunk: str = ""
    """`B` begins a noun phrase, `I` continues it, `O` is outside."""
    entity: str = ""
    """`B-PERSON`, `I-DATE`, `O` and so on."""

    @property
    def is_word(self) -> bool:
        return self.form[0].isalnum()

    @property
    def lower(self) -> str:
        return self.form.lower()

    @property
    def is_finite(self) -> bool:
        return self.tag in FINITE_VERBS or self.clitic in FINITE_VERBS


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Tagged]:
    matches = _TOKEN.finditer(text, start, len(text) if end is None else end)
    return [Tagged(form, *match.span()) for match in matches if (form := plain_form(match[0]))]


def lower_words(text: str) -> list[str]:
    return [token.lower for token in tokenize(text) if token.is_word]


@lru_cache(maxsize=100_000)
def plain_form(written: str) -> str:
    if written.isascii() and written.isalnum():
        return written
    form = _BROKEN.sub(lambda match: _line_end_joint(written, *match.span()), written)
    form = _LIGATURES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), form)
    form = "".join(char for char in form if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", form.translate(_PLAIN_MARKS))


def _line_end_joint(written: str, start: int, end: int) -> str:
    """Drop the hyphen of `informa-tion`, keep that of `well-known`."""
    from wordfreq import zipf_frequency

    left, right = written[:start].rsplit("-", 1)[-1], written[end:].split("-", 1)[0]
    whole = zipf_frequency(left + right, "en")
    parts = min(zipf_frequency(left, "en"), zipf_frequency(right, "en"))
    # `longterm` and `selfesteem` occur too, but far more rarely than their parts.
    is_rare = whole < 3 and parts > max(3, whole + 1.5) and min(len(left), len(right)) > 3
    is_compound = len(left) == 1 or right[0].isupper() or is_rare or (whole < 2.6 and parts > 3.8)
    return "-" if is_compound and written[start] != "\xad" else ""
