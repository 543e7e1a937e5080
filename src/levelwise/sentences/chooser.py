"""Picks the most telling of the passing sentences, no two of them alike."""

from levelwise.sentences.draft import Draft

_HINT_WEIGHT = 0.35
_MOST_SHARED_WORDS = 0.5
_OPENING_WORDS = 2
_BLANK = "_"


def merit(draft: Draft) -> float:
    return draft.fluency + _HINT_WEIGHT * draft.hint


def frame(draft: Draft) -> list[str]:
    """The sentence's words without its keywords. All names and pronouns count as one word."""
    return [_BLANK if s.role == "keyword" else s.form for s in draft.spots if s.role != "mark"]


def are_alike(first: list[str], second: list[str]) -> bool:
    words, others = set(first) - {_BLANK}, set(second) - {_BLANK}
    shorter = min(len(first), len(second))
    is_extension = first[: shorter - 1] == second[: shorter - 1]
    return is_extension or len(words & others) > _MOST_SHARED_WORDS * len(words | others)


class VariedSentences:
    def __init__(self, count: int) -> None:
        self._count = count
        self._passed: list[Draft] = []
        self.chosen: list[Draft] = []

    @property
    def satisfied(self) -> bool:
        return len(self.chosen) == self._count

    def consider(self, passed: list[Draft]) -> None:
        self._passed = sorted(self._passed + passed, key=merit, reverse=True)
        self.chosen = []
        frames: list[list[str]] = []
        for draft in self._passed:
            own = frame(draft)
            same_opening = sum(own[:_OPENING_WORDS] == other[:_OPENING_WORDS] for other in frames)
            is_new = same_opening < 2 and not any(are_alike(own, other) for other in frames)
            if is_new and not self.satisfied:
                self.chosen.append(draft)
                frames.append(own)
