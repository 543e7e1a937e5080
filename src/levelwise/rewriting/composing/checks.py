"""The checks on a new text's next sentences, and the choice among those that pass."""

from itertools import chain

from levelwise.languages.detection import has_script
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.critic import load_critic
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.checks import has_markup
from levelwise.rewriting.composing.outline import Part
from levelwise.rewriting.frames import has_open_quotation, is_finished, unframed
from levelwise.rewriting.glossary import can_be_explained

# A word that is left out, and a doubtful sentence, in hard words.
_MISSING, _DOUBTFUL = 12, 4
_GOOD_ENOUGH = 4.0
# Later drafts are drawn by chance, and make less sense than the first. They must be clearly easier.
_DRAWN = 2
# The critic's log odds.
_LEAST_ODDS = -0.3
_MOST_NAMES = 0.35


def is_whole(part: Part, draft: Wording) -> str | None:
    if not draft.words:
        return "no reply"
    if not all(map(is_finished, draft.line.split("\n\n"))) or has_open_quotation(draft.line):
        return "unfinished"
    return "not plain text" if has_markup(draft.line) else None


def is_in_the_language(part: Part, draft: Wording) -> str | None:
    """Foreign words pass for names, or are in no dictionary."""
    language = part.audience.language
    is_own = (
        all(has_script(language, name) for name in draft.names)
        and sum(word.kind == "name" for word in draft.words) <= _MOST_NAMES * len(draft.words)
        and all(can_be_explained(language, word) for word in draft.hard)
    )
    return None if is_own else "a word that no dictionary has"


def uses_its_words(part: Part, draft: Wording) -> str | None:
    return "uses none of its words" if part.words and not _used(part, draft) else None


def goes_on(part: Part, draft: Wording) -> str | None:
    said = list(chain.from_iterable(own.sentences for own in (*part.before, draft)))
    return "repeats itself" if len(set(said)) < len(said) else None


def suits_classroom(part: Part, draft: Wording) -> str | None:
    audience = part.audience
    others = (word.lemma for word in draft.words if word.lemma not in audience.taught)
    return "unfit for a classroom" if any(map(audience.vocabulary.is_unfit, others)) else None


CHECKS = (is_whole, is_in_the_language, uses_its_words, goes_on, suits_classroom)


class Best:
    def __init__(self, part: Part) -> None:
        self._part = part
        self._costs: dict[Wording, float] = {}

    @property
    def chosen(self) -> Wording | None:
        return min(self._costs, key=self._costs.__getitem__, default=None)

    @property
    def satisfied(self) -> bool:
        return any(cost < _GOOD_ENOUGH for cost in self._costs.values())

    def consider(self, passed: list[Wording]) -> None:
        for draft in passed:
            missing = len(self._part.words) - _used(self._part, draft)
            faults = _MISSING * missing + _DOUBTFUL * _doubts(draft) + _DRAWN * bool(self._costs)
            self._costs[draft] = draft.burden + faults


def _used(part: Part, draft: Wording) -> int:
    return sum(word.is_in(draft) for word in part.words)


def _doubts(draft: Wording) -> int:
    """How many of its sentences the critic of example sentences would not print."""
    if not (models := draft.audience.language.sentence_models):
        return 0
    bare = [unframed(own, draft.line, opens_paragraph=True)[0] for own in draft.sentences]
    odds = load_critic(find_model(models.critic)).log_odds(bare)
    return sum(own < _LEAST_ODDS for own in odds)
