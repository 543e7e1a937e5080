"""The share of weak readers that would miss an answer, and whether its question is easy or hard."""

from math import exp

from levelwise.core.regression import Features, Regression
from levelwise.core.results import Difficulty

# The readers miss a why or how question for its long answer alone, but pupils must follow a cause.
_WHY_OR_HOW = 1.4
# A short question gives few hints, but if all its words are the text's, matching them is enough.
_ALL_COPIED = -0.7
# It parts the easy and the hard questions of datasets/question-pairs equally well: 94% of each.
_BORDER = -0.2
PLAINLY_EASY = -0.8
_LENGTHS = ("length", "long")


class DifficultyModel(Regression):
    hard_from: float

    def score(self, hints: Features, answer: Features) -> float:
        return 1 / (1 + exp(-self.log_odds(hints | answer)))

    def hardness(self, hints: Features) -> float:
        """Zero is the readers' border. No answer makes it so, however long."""
        by_design = _WHY_OR_HOW * hints["why_or_how"] + _ALL_COPIED * (hints["shared"] == 1)
        return self.weigh(hints) + by_design - self.hard_from

    def elusiveness(self, answer: Features) -> float:
        """How much an answer's kind and place hide it."""
        return self.weigh({name: answer[name] for name in answer if name not in _LENGTHS})


DIFFICULTY = DifficultyModel.shipped("question-difficulty")


def label(hardness: float) -> Difficulty:
    return "hard" if hardness >= _BORDER else "easy"
