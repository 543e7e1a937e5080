"""Keeping the text's own spelling on the way through a writer with a small alphabet."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise

import regex

from levelwise.languages.english.morphology import readings
from levelwise.languages.splitting.tokens import Tagged

_RUN = regex.compile(r"[\p{L}\p{M}\p{N}\p{S}]+")
_ALSO_NAMES = frozenset({"a", "the", "of", "in", "who", "may", "will", "us", "it", "s"})
# The dictionary lacks many of these.
_SMALL_WORDS = frozenset({"DT", "IN", "CC", "TO", "CD", "WDT", "WRB"})
_BEFORE_A_CAPITAL = frozenset(".?!:\"'")
_LETTER_NAME = regex.compile(r"(?:LETTER|LIGATURE) (?:\w+ )*?(\w{1,7})(?: WITH .*)?$")


class Disguise:
    """Swaps words such as `Łódź` for ones that the writer can spell, and back."""

    def __init__(self, can_spell: Callable[[str], bool]) -> None:
        self._can_spell = can_spell
        self._originals: dict[str, str] = {}

    def put_on(self, text: str) -> str:
        return str(_RUN.sub(lambda match: self._stand_in(match[0]), text))

    def take_off(self, text: str) -> str:
        return str(_RUN.sub(lambda match: self._originals.get(match[0].lower(), match[0]), text))

    def _stand_in(self, word: str) -> str:
        if (word.isalnum() and word.isascii()) or self._can_spell(word):
            return word
        plain = "".join(map(_plain_letters, word)) or "X"
        # Another word's stand-in, or a real word, would be swapped back by mistake.
        while self._originals.get(plain.lower(), word) != word or readings(plain.lower()):
            plain += "x"
        self._originals[plain.lower()] = word
        return plain


def _plain_letters(char: str) -> str:
    folded = unicodedata.normalize("NFKD", char)[0]
    if folded.isascii():
        return folded if folded.isalnum() else ""
    name = _LETTER_NAME.search(unicodedata.name(folded, ""))
    return "" if name is None else name[1].capitalize() if char.isupper() else name[1].lower()


def _as_written(name: str, question: str) -> str:
    return str(regex.sub(rf"(?i)\b{regex.escape(name)}\b", lambda _: name, question))


def restore_capitals(question: str, passage: Sequence[Tagged]) -> str:
    """Give each word the capitals that it has in the passage, and the question its first."""
    written: dict[str, set[str]] = {}
    for index, token in enumerate(passage):
        is_name = token.tag.startswith("NNP") or token.entity.endswith(("NORP", "LANGUAGE"))
        is_small = token.tag in _SMALL_WORDS
        is_opening = not index or passage[index - 1].form in _BEFORE_A_CAPITAL
        beside = (*passage[max(index - 1, 0) : index], *passage[index + 1 : index + 2])
        is_part = any(other.tag.startswith("NNP") for other in beside)
        for run in _RUN.findall(token.form):
            forms = written.setdefault(run.lower(), set())
            is_word = run.istitle() and run != "I" and (readings(run.lower()) or is_small)
            # The writer's own choice stands for `Mark fell` and for the `War` of `the Cold War`.
            if is_word and (is_opening or is_part or not is_name):
                forms.add(run.lower())
            if is_name or not is_word:
                forms.add(run)

    def restored(match: regex.Match) -> str:
        forms = written.get(match[0].lower(), ())
        is_safe = len(forms) == 1 and match[0].lower() not in _ALSO_NAMES
        return str(next(iter(forms)) if is_safe else match[0])

    question = _RUN.sub(restored, regex.sub(r"\s+([?,]|'s\b)", r"\1", question))
    for first, second in pairwise(passage):
        if first.tag[:3] == second.tag[:3] == "NNP":
            question = _as_written(f"{first.form} {second.form}", question)
    return question[:1].upper() + question[1:]
