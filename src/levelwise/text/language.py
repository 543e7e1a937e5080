"""Whether a text is English."""

from statistics import fmean

import regex
from wordfreq import zipf_frequency

_HAN = regex.compile(r"\p{Han}")
_WORD = regex.compile(r"\p{Han}|\p{L}+")
_RIVALS = ("fr", "es", "de", "it", "pt", "nl", "sv", "da", "pl", "ro", "tr", "id")
_SAMPLES, _SAMPLE_CHARACTERS = 20, 300
# Mean Zipf frequencies in English: its own prose scores about 5.7, and French about 3.7.
_CLEARLY_ENGLISH, _CLEARLY_FOREIGN = 5.2, 3.0
_BENEFIT_OF_DOUBT = 0.5


def is_chinese(text: str) -> bool:
    words = _sample(text)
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
