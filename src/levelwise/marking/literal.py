"""Answers for Moodle and Canvas, which compare letter by letter and know only right and wrong."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice

import regex

from levelwise.documents.han import HAN
from levelwise.languages import in_every_script
from levelwise.marking.lexicon import LETTERS, MONTHS, UNITS
from levelwise.marking.terms import is_figure, terms
from levelwise.marking.verdict import points
from levelwise.marking.wordings import MOST_WORDINGS, all_wordings

_ASKS_TO_EXPLAIN = regex.compile(
    r"(?i)\bwhy\b|\bhow (?:do|does|did|is|are|was|were|can|could|has|have|had|will|would)\b"
    r"|\bhappen|\b(?:do|done|doing|mean|for)\W*$|\b(?:reason|purpose|explain|describe)\b"
)
_OF_A_FIGURE = {*UNITS, *map(str.lower, MONTHS), "more", "less", "than", "between", "am", "pm"}
_MOST_WORDS, _MOST_NAME_WORDS = 2, 4
_ON_A_KEYBOARD = str.maketrans(
    {**LETTERS, "’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-"}
)


def literal_answers(question: str, answers: Sequence[str]) -> list[str] | None:
    """Every way to type a figure, a name or a word or two. None if a person has to mark it."""
    if _ASKS_TO_EXPLAIN.search(question) or not _is_closed(answers[0]):
        return None
    found = [list(islice(all_wordings(question, own), MOST_WORDINGS + 1)) for own in answers]
    if len(found[0]) > MOST_WORDINGS:
        return None
    wordings = [wording for own in found for wording in own]
    return as_typed([*wordings, *(regex.sub(r"(?<=^\p{Ll}+ )the ", "", own) for own in wordings)])


def as_typed(answers: Sequence[str]) -> list[str]:
    """Nobody should lose the mark for a full stop, an accent or their keyboard's apostrophe."""
    spellings = list(dict.fromkeys(own for answer in answers for own in _spellings(answer)))
    bare = [own.rstrip(".。") or own for own in spellings]
    stopped = [own + ("。" if HAN.search(own) else ".") for own in bare if own[-1] not in "?!？！."]
    return list(dict.fromkeys([*spellings, *bare, *stopped]))


def _spellings(answer: str) -> Iterator[str]:
    yield answer
    if HAN.search(answer):
        for own in in_every_script(answer):
            yield from (own, unicodedata.normalize("NFKC", own), regex.sub(r"\p{P}", "", own))
        return
    plain = regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFD", answer))
    for own in (answer, plain.translate(_ON_A_KEYBOARD), plain.lower().translate(_ON_A_KEYBOARD)):
        if own == answer or own.lower() != answer.lower():
            yield from (own.replace("’", "'"), own.replace("'", "’"))
            yield regex.sub(r",(?= )|[?!]$", "", own) or own
            yield regex.sub(r"(?<=\p{L})-(?=\p{L})", " ", own)
    if money := regex.fullmatch(r"([$£€])([\d.,]+)", answer):
        yield from (f"{money[1]} {money[2]}", f"{money[2]}{money[1]}")


def _is_closed(key: str) -> bool:
    """A longer key, or one with a sign that keyboards lack, is typed in too many ways to list."""
    if regex.search(r"[\p{So}\p{No}]", key):
        return False
    words = [w for w in points(terms(key)) if w.isalpha() or " " in w]
    words = [word for word in words if word not in _OF_A_FIGURE and not is_figure(word)]
    is_name = not regex.search(r"(?<![\w'’])(?!(?:the|of|in|at|to|from|by|de)\b)\p{Ll}", key)
    return len(words) <= (_MOST_NAME_WORDS if is_name else _MOST_WORDS)
