"""The built-in English levels: the CEFR-J Wordlist, A1 to B2, as cefrpy carries it."""

from functools import cache, lru_cache
from importlib.resources import files

from cefrpy import CEFRAnalyzer
from wordfreq import zipf_frequency

from levelwise.languages.english import CEFR, compounds
from levelwise.languages.grading.word_list import WordList

# cefrpy stores guesses from stems among the list's entries (`transfiguration` is A1). Most are
# fractions or rare words; `guesses.txt` names the rest.
_RAREST_LISTED = 1.8
# cefrpy's search runs off the end of its table among its longest words, none of which is listed.
_LONGEST_SEARCHED = 24
# Everyday entries that cefrpy lacks or cannot spell.
_ADDED = {
    "A1": "a.m. p.m. o'clock mr. mrs. dr. hello false café dvd e-mail t-shirt",
    "A2": "ms. website well-known good-looking make-up headteacher snowboarding",
    "B1": "blog blogger webcam old-fashioned full-time part-time hard-working middle-aged "
    "second-hand brand-new check-in easy-going up-to-date take-off snowboard",
    "B2": "long-term short-term so-called high-tech grown-up x-ray mother-in-law father-in-law",
}
_ADDED_LEVELS = {
    spelling: level
    for level, words in _ADDED.items()
    for word in words.split()
    for spelling in (word, word.rstrip("."))
}
# The Zipf frequency from which a word on no list is estimated at each level.
_ESTIMATES = ((3.9, "B2"), (3.0, "C1"), (0.0, "C2"))


def estimate_level(lemma: str) -> str:
    frequency = zipf_frequency(lemma, "en")
    return next(level for least, level in _ESTIMATES if frequency >= least)


def plausible_level(entry: str) -> str | None:
    """cefrpy's level for the entry, unless its value or its rarity shows it to be a guess."""
    if not (entry.isascii() and entry.isalpha()) or len(entry) > _LONGEST_SEARCHED:
        return None
    levels = CEFRAnalyzer().get_pos_level_dict_for_word(entry, True, True).values()
    lowest = min(levels, default=0)
    if lowest not in (1, 2, 3, 4) or zipf_frequency(entry, "en") < _RAREST_LISTED:
        return None
    return CEFR[int(lowest) - 1]


@cache
def _guesses() -> frozenset[str]:
    lines = files(__package__).joinpath("guesses.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@lru_cache(maxsize=200_000)
def _level(entry: str) -> str | None:
    if entry in _ADDED_LEVELS:
        return _ADDED_LEVELS[entry]
    if " " in entry:
        return compounds.LEVELS.get(entry)
    return None if entry in _guesses() else plausible_level(entry)


_ADDED_ENTRIES = " ".join(_ADDED.values()).split()
CEFR_J = WordList("CEFR-J 1.5", _level, _ADDED_ENTRIES, phrases=list(compounds.LEVELS))
