"""Which of the drafts that keep the rules are proofread, and in what order.

The proofreader runs once for each word, the critic once for each sentence. So the critic's
favourites go first, and those that could not be chosen are left.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf

from levelwise.core.loop import propose_check_choose
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.ranking import Rated, Rater

_PORTION = 8


class Shortlist:
    """It stands between the rules and the chooser."""

    def __init__(self, brief: Brief, chooser: VariedSentences) -> None:
        self._rater = Rater(brief) if brief.language.sentence_models else None
        self._chooser = chooser
        self.models = self._rater.models if self._rater else []
        self.faults: list[tuple[Rated, str]] = []
        self.rejections: Counter[str] = Counter()

    @property
    def satisfied(self) -> bool:
        return self._chooser.satisfied

    def consider(self, passed: list[Draft]) -> None:
        if rater := self._rater:
            portions, checks = self._portions(rater, passed), [rater.fault]
            self.rejections += propose_check_choose(portions, checks, self._chooser, self.faults)
        else:
            # Nothing casts doubt on them, so the language model's verdict alone decides.
            self._chooser.consider([Rated(draft, odds=inf) for draft in passed])

    def _portions(self, rater: Rater, drafts: list[Draft]) -> Iterator[list[Rated]]:
        waiting = sorted(rater.criticise(drafts).items(), key=lambda pair: -pair[1])
        while waiting := [(own, odds) for own, odds in waiting if self._chooser.might_choose(odds)]:
            yield rater.rate(dict(waiting[:_PORTION]))
            del waiting[:_PORTION]
