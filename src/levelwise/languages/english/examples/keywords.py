"""An English keyword, and the forms that count as a use of it."""

import regex

from levelwise.core.errors import InputError, quote
from levelwise.languages.english.classroom import is_obscene
from levelwise.languages.english.morphology import all_forms, readings
from levelwise.languages.english.names import COMMON_NAMES
from levelwise.languages.examples.keywords import Keyword, split_part, within_limits
from levelwise.languages.splitting.tokens import tokenize

_ENGLISH = regex.compile(r"[\p{Latin}\p{N}][\p{Latin}\p{M}\p{N}.'&-]*")
_CUES = {"NOUN": "the", "VERB": "to", "ADJ": "is"}
_PARTICLES = frozenset(
    "about across after along around at away back by down for forward from in into of off on out "
    "over through to together up upon with".split()
)


def parse_keyword(typed: str) -> Keyword:
    text, part = split_part(within_limits(typed))
    words = [token.form for token in tokenize(text)]
    is_english = all(_ENGLISH.fullmatch(word) for word in words)
    if not is_english or not any(char.isalpha() for word in words for char in word):
        raise InputError(
            f"The keyword {quote(typed)} is not an English word or phrase. "
            "Use letters, spaces, hyphens and apostrophes only."
        )
    words = [_as_written(word) for word in words]
    text, forms = " ".join(words), _forms([word.lower() for word in words], part)
    if any(map(is_obscene, words)):
        raise InputError(f"The keyword {quote(text)} is unfit for a classroom. Choose another.")
    return Keyword(text, text, part, len(words), forms, _cue(text, part))


def _cue(text: str, part: str | None) -> str | None:
    """The tuned writer overlooks a label that names a word's rarer use, but not `to book`."""
    is_ambiguous = len(readings(text.lower())) > 1
    return f"{_CUES[part]} {text}" if part in _CUES and is_ambiguous else None


def _as_written(word: str) -> str:
    """A spreadsheet's `Apple` or `APPLE` is the ordinary word, but `China` keeps its capital."""
    is_name = word == "I" or word in COMMON_NAMES or not readings(word.lower())
    return word if is_name else word.lower()


def _forms(words: list[str], part: str | None) -> frozenset[tuple[str, ...]]:
    """A verb phrase inflects at its start (`looked after`), any other at its end."""
    if len(words) == 1:
        return frozenset((form,) for form in all_forms(words[0], part))
    ends_in_noun = words[-1] not in _PARTICLES and "NOUN" in readings(words[-1])
    is_compound = ends_in_noun and len(words) == 2 and "NOUN" in readings(words[0])
    # Verbs that also are nouns, but seldom begin a compound noun.
    is_light_verb = words[0] in ("do", "get", "give", "go", "keep", "make", "pay", "take")
    if part == "VERB" or (part is None and (is_light_verb or not is_compound)):
        verbs = all_forms(words[0], "VERB")
        if len(verbs) > 1:
            return frozenset((form, *words[1:]) for form in verbs)
    last_forms = all_forms(words[-1], "NOUN") if ends_in_noun else [words[-1]]
    return frozenset((*words[:-1], form) for form in last_forms)
