"""Which language a text is in."""

from statistics import fmean

import regex
from wordfreq import zipf_frequency

from levelwise.core.errors import InputError, quote
from levelwise.core.scales import Language

_HAN = regex.compile(r"\p{Han}")
_WORD = regex.compile(r"\p{Han}|\p{L}+")
_TONED = regex.compile("[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]")
_RIVALS = ("fr", "es", "de", "it", "pt", "nl", "sv", "da", "pl", "ro", "tr", "id")
_SAMPLES, _SAMPLE_CHARACTERS = 20, 300
# Mean Zipf frequencies in English: its own prose scores about 5.7, and French about 3.7.
_CLEARLY_ENGLISH, _CLEARLY_FOREIGN = 5.2, 3.0
_BENEFIT_OF_DOUBT = 0.5


def language_for(requested: Language | None, text: str) -> Language:
    """The language that was asked for, or else the one that the script shows."""
    if requested == "en" and is_chinese(text):
        raise InputError(
            f"{quote(text[:200].strip())} is Chinese, but English or a CEFR level was asked for. "
            "Use a level from HSK1 to HSK7-9.",
            "level",
        )
    if requested == "zh" and not has_han(text):
        raise InputError(
            f"{quote(text[:200].strip())} has no Chinese characters, but Chinese or an HSK level "
            "was asked for. Write it in characters, or for English use a level from A1 to C2.",
            "level",
        )
    return requested or ("zh" if is_chinese(text) else "en")


def has_han(text: str) -> bool:
    return bool(_HAN.search(text))


def is_chinese(text: str) -> bool:
    # Pinyin beside the characters does not make a text English.
    words = [word for word in _sample(text) if not _TONED.search(word)]
    return 2 * sum(bool(_HAN.match(word)) for word in words) > len(words)


def is_english(text: str) -> bool:
    words = _sample(text)
    # Names say nothing about the language around them.
    words = [word for word in words if not word[0].isupper() or _is_everyday(word)] or words
    if not words:
        return False
    english = fmean(zipf_frequency(word, "en") for word in words)
    if not _CLEARLY_FOREIGN < english < _CLEARLY_ENGLISH:
        return english >= _CLEARLY_ENGLISH
    return all(
        english + _BENEFIT_OF_DOUBT >= fmean(zipf_frequency(word, rival, "small") for word in words)
        for rival in _RIVALS
    )


def _is_everyday(word: str) -> bool:
    return zipf_frequency(word, "en") > _CLEARLY_ENGLISH


def _sample(text: str) -> list[str]:
    step = max(len(text) // _SAMPLES, _SAMPLE_CHARACTERS)
    pieces = (text[start : start + _SAMPLE_CHARACTERS] for start in range(0, len(text), step))
    return list(_WORD.findall(("" if step == _SAMPLE_CHARACTERS else " ").join(pieces)))
