"""The level of every word in a text, and of the text."""

from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from itertools import accumulate

from levelwise.core.errors import InputError
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Profile, Word
from levelwise.core.scales import LANGUAGES
from levelwise.languages.detection import language_for
from levelwise.languages.grading.word_list import Graded, is_above

# The share of a text's words that a reader needs to follow it with little help.
_ENOUGH_COVERAGE = 0.95


def build_profile(request: ProfileRequest) -> Profile:
    name, scale = LANGUAGES[language_for(request.language, request.text)]
    # Imported by name, so that one language never waits for another's dictionaries.
    graded: Graded = import_module(f"levelwise.languages.{name.lower()}.grading").grade_text(
        request
    )
    if not graded.words:
        raise InputError(
            "The text has no words, only marks. Give a text of at least one sentence.", "text"
        )
    coverage = _coverage(graded.words, scale)
    has_ceiling = request.level is not None or request.word_list is not None
    above = [word.lemma for word in graded.words if has_ceiling and is_above(word, request.level)]
    return Profile(
        signature=graded.signature,
        text=request.text,
        words=graded.words,
        coverage=coverage,
        level=next(level for level in scale if coverage[level] >= _ENOUGH_COVERAGE),
        score=graded.score,
        above=list(dict.fromkeys(above)),
    )


def _coverage(words: Sequence[Word], scale: Sequence[str]) -> dict[str, float]:
    counts = Counter(word.level for word in words if word.level)
    total = counts.total()
    running = accumulate(counts[level] for level in scale)
    return {
        level: count / total if total else 1.0 for level, count in zip(scale, running, strict=True)
    }
