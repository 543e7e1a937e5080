"""Which tokens are names or numbers, and so have no level."""

from collections.abc import Sequence, Set
from functools import lru_cache

import regex

from levelwise.core.results import WordKind
from levelwise.languages.english.cefrj import CEFR_J
from levelwise.languages.english.morphology import possible_lemmas, readings, split_contraction
from levelwise.languages.splitting.tokens import Tagged

NUMBER_WORDS = frozenset(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred thousand million billion trillion fourth fifth sixth seventh eighth ninth tenth
    eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth
    twentieth""".split()
)
CALENDAR = frozenset(
    """Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May
    June July August September October November December""".split()
)
# Ordinary words that are written with a capital.
CAPITALISED = CALENDAR | frozenset(
    "I OK TV CD DVD PC DJ ID DNA T-shirt X-ray Internet Mr. Mrs. Ms. Dr. Mr Mrs Ms Dr".split()
)
COMMON_NAMES = frozenset(
    """Adam Alex Ali Alice Amy Ana Anna Ben Carlos Daniel David Emily Emma Hannah Jack James Jane
    John Kate Leo Lily Lisa Lucy Maria Mary Max Mia Omar Paul Peter Sam Sara Sarah Sofia Tom
    Africa America Asia Australia Canada China England Europe France India Italy Japan London Paris
    Spain English French Spanish Chinese""".split()
)
_UNITS = frozenset("m cm mm μm µm nm km g kg mg l ml ft lb lbs oz mph kph h s bn am pm".split())
_NAME_PARTICLES = frozenset("al bin da de del der di du el la le van von".split())
_NAMED_ENTITIES = ("PERSON", "GPE", "NORP", "LANGUAGE", "LOC")
_OPENERS = frozenset("\"'(:[—–.!?…•*")
_FIGURE = regex.compile(r"\p{N}[\p{N}.,:/-]*(?:\p{L}{1,3}|'s)?")
_ADDRESS = regex.compile(r"://|^www\.|@")


@lru_cache(maxsize=100_000)
def is_number(form: str) -> bool:
    first, _, rest = form.partition("-")
    if first in NUMBER_WORDS and rest in ("first", "second", "third"):
        return True
    return all(part in NUMBER_WORDS or _FIGURE.fullmatch(part) for part in form.split("-"))


def capitals_are_telling(sentence: Sequence[Tagged]) -> bool:
    """False for a heading in title case or a line in capitals, where every word has one."""
    words = [token.form for token in sentence if token.form[0].isalpha()]
    if len(words) > 1 and all(word.isupper() for word in words):
        return False
    is_heading = not any(token.form in ".!?" for token in sentence[-2:])
    return not (is_heading and all(word[0].isupper() for word in words if len(word) > 3))


def names_in(sentences: Sequence[Sequence[Tagged]]) -> set[str]:
    """The words that have a capital where only a name would."""
    return {
        _stem(token).lower()
        for sentence in sentences
        if capitals_are_telling(sentence)
        for index, token in enumerate(sentence)
        if token.form[0].isupper() and token.tag.startswith("NNP") and not _opens(sentence, index)
    }


def kind_of(sentence: Sequence[Tagged], index: int, names: Set[str], telling: bool) -> WordKind:
    token = sentence[index]
    if _is_plain_word(token.form):
        return "word"
    if is_number(token.lower) or (
        index and token.form in _UNITS and sentence[index - 1].tag == "CD"
    ):
        return "number"
    if _ADDRESS.search(token.form):
        return "name"
    stem = _stem(token)
    if stem.lower() == stem:
        before_capital = index + 1 < len(sentence) and sentence[index + 1].form[0].isupper()
        is_letter = len(stem) == 1 and stem.isascii() and stem not in "ai"
        return "name" if is_letter or (stem in _NAME_PARTICLES and before_capital) else "word"
    if stem in CAPITALISED or stem.removesuffix("s") in CAPITALISED:
        return "word"
    return "name" if _capital_marks_name(sentence, index, names, telling) else "word"


@lru_cache(maxsize=100_000)
def _is_plain_word(form: str) -> bool:
    """The fast path: most tokens are words whatever stands around them."""
    is_special = form in NUMBER_WORDS or form in _UNITS or form in _NAME_PARTICLES
    return form.isalpha() and form.islower() and len(form) > 1 and not is_special


def _capital_marks_name(
    sentence: Sequence[Tagged], index: int, names: Set[str], telling: bool
) -> bool:
    token = sentence[index]
    lower = _stem(token).lower()
    is_proper = token.tag.startswith("NNP")
    is_named = token.entity.endswith(_NAMED_ENTITIES)
    is_ordinary = all(_in_dictionary(part) for part in lower.split("-"))
    if telling and not _opens(sentence, index):
        return is_proper or is_named or not is_ordinary
    if not is_ordinary:
        return is_proper or is_named or lower in names
    if not telling:
        return is_proper and (is_named or lower in names) and not CEFR_J.level(lower)
    begins_longer_name = index + 1 < len(sentence) and sentence[index + 1].tag.startswith("NNP")
    if is_proper:
        return is_named or lower in names or begins_longer_name
    return is_named and not CEFR_J.level(lower)


def _opens(sentence: Sequence[Tagged], index: int) -> bool:
    if index == 0:
        return True
    before = sentence[index - 1]
    return before.form in _OPENERS and (before.form != "'" or before.end == sentence[index].start)


def _stem(token: Tagged) -> str:
    stem = split_contraction(token.lower)[0]
    return token.form[: len(stem)] if token.lower.startswith(stem) else stem


def _in_dictionary(lower: str) -> bool:
    return bool(readings(lower)) or any(map(CEFR_J.level, possible_lemmas(lower)))
