"""A keyword, and the forms that count as a use of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.limits import MAX_KEYWORD_CHARACTERS, MAX_KEYWORD_WORDS
from levelwise.languages.english.kinds import COMMON_NAMES
from levelwise.languages.english.morphology import all_forms
from levelwise.languages.english.readings import readings
from levelwise.languages.english.tagger import Tagged
from levelwise.languages.examples.keywords import split_part, with_part
from levelwise.languages.splitting.tokens import tokenize

_ENGLISH = regex.compile(r"[\p{Latin}\p{N}][\p{Latin}\p{M}\p{N}.'&-]*")
_CUES = {"NOUN": "the", "VERB": "to", "ADJ": "is"}
_PARTICLES = frozenset(
    "about across after along around at away back by down for forward from in into of off on out "
    "over through to together up upon with".split()
)


@dataclass(frozen=True)
class Keyword:
    text: str
    part: str | None
    """The part of speech, if the user fixed one."""
    forms: frozenset[tuple[str, ...]]
    """Each form as its lower-case words."""

    @property
    def size(self) -> int:
        return len(self.text.split())

    @property
    def label(self) -> str:
        return with_part(self.text, self.part)

    @property
    def cue(self) -> str:
        """The tuned writer overlooks a label that names a word's rarer use, but not `to book`."""
        is_ambiguous = self.part in _CUES and len(readings(self.text.lower())) > 1
        return f"{_CUES[self.part]} {self.text}" if self.part and is_ambiguous else self.label

    def uses(self, tokens: Sequence[Tagged]) -> list[range]:
        """The stretches of tokens that are a form of the keyword."""
        words = [token.lower for token in tokens]
        found = []
        for start in range(len(words) - self.size + 1):
            *first, last = words[start : start + self.size]
            if {(*first, last), (*first, last.removesuffix("'s"))} & self.forms:
                found.append(range(start, start + self.size))
        return found


def parse_keywords(typed: Iterable[str]) -> list[Keyword]:
    keywords = map(parse_keyword, typed)
    return list({(keyword.text.lower(), keyword.part): keyword for keyword in keywords}.values())


def parse_keyword(typed: str) -> Keyword:
    if len(typed) > MAX_KEYWORD_CHARACTERS or len(typed.split()) > MAX_KEYWORD_WORDS:
        raise InputError(
            f"The keyword {quote(typed)} is too long. Keep it within {MAX_KEYWORD_WORDS} words "
            f"and {MAX_KEYWORD_CHARACTERS} characters."
        )
    text, part = split_part(typed)
    words = [token.form for token in tokenize(text)]
    is_english = all(_ENGLISH.fullmatch(word) for word in words)
    if not is_english or not any(char.isalpha() for word in words for char in word):
        raise InputError(
            f"The keyword {quote(typed)} is not an English word or phrase. "
            "Use letters, spaces, hyphens and apostrophes only."
        )
    words = [_as_written(word) for word in words]
    return Keyword(" ".join(words), part, _forms([word.lower() for word in words], part))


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
