"""English, told from the other languages that share its letters."""

from statistics import fmean

from wordfreq import zipf_frequency

from levelwise.languages.detection import sample_words

_RIVALS = ("fr", "es", "de", "it", "pt", "nl", "sv", "da", "pl", "ro", "tr", "id")
# Mean Zipf frequencies in English: its own prose scores about 5.7, and French about 3.7.
_CLEARLY_ENGLISH, _CLEARLY_FOREIGN = 5.2, 3.0
_BENEFIT_OF_DOUBT = 0.5


def is_english(text: str) -> bool:
    words = sample_words(text)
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
