"""Which questions a quiz still wants. One that is chosen stays, so it can be shown at once."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import cycle
from typing import get_args

from levelwise.core.results import Difficulty
from levelwise.questions.answer import Answer
from levelwise.questions.draft import Draft

_SAME_TOPIC = 0.6


class GivenAnswers:
    """One question for each of the user's answers, in their order."""

    def __init__(self, answers: Sequence[Answer], difficulty: str) -> None:
        levels = cycle(own for own in get_args(Difficulty) if difficulty in (own, "mixed"))
        self.slots = list(zip(answers, levels, strict=False))
        self.filled: dict[int, Draft] = {}

    @property
    def chosen(self) -> list[Draft]:
        return [self.filled[slot] for slot in sorted(self.filled)]

    @property
    def missing(self) -> list[tuple[Answer, Difficulty]]:
        return [slot for at, slot in enumerate(self.slots) if at not in self.filled]

    @property
    def satisfied(self) -> bool:
        return not self.missing

    def objection(self, draft: Draft) -> str | None:
        if (draft.answer, draft.difficulty) not in self.missing:
            return f"too {draft.difficulty}"
        is_repeat = any(draft.question.lower() == own.question.lower() for own in self.chosen)
        return "a repeat" if is_repeat else None

    def consider(self, passed: list[Draft]) -> None:
        for draft in passed:
            slot = draft.answer, draft.difficulty
            free = (at for at, own in enumerate(self.slots) if own == slot)
            self.filled[next(at for at in free if at not in self.filled)] = draft


class WholeText:
    """Different questions from the whole text, in reading order."""

    def __init__(self, count: int, difficulty: str, beside: Sequence[Draft] = ()) -> None:
        """`beside` are questions that the quiz has already."""
        self.count, self.difficulty, self._beside = count, difficulty, beside
        self.chosen: list[Draft] = []
        self.goal = count
        """How many there should be by now, so that the text's end gets its share."""
        self.per_sentence = 1
        self.keeps_balance = True
        self.takes_doubted = False

    @property
    def satisfied(self) -> bool:
        return len(self.chosen) >= self.count

    def wants(self, difficulty: Difficulty) -> bool:
        if len(self.chosen) >= self.goal:
            return False
        if self.difficulty != "mixed":
            return difficulty == self.difficulty
        half = (self.goal + (difficulty == "easy")) // 2
        return not self.keeps_balance or sum(d.difficulty == difficulty for d in self.chosen) < half

    def is_free(self, answer: Answer) -> bool:
        taken = [draft.answer for draft in (*self._beside, *self.chosen)]
        return sum(own.sentences == answer.sentences for own in taken) < self.per_sentence and all(
            own.end <= answer.start or answer.end <= own.start for own in taken
        )

    def clash(self, draft: Draft) -> str | None:
        others = [*self._beside, *self.chosen]
        if not self.is_free(draft.answer) or any(_repeats(draft, o) for o in others):
            return "a repeat"
        is_telling = any(_gives_away(draft, own) or _gives_away(own, draft) for own in others)
        return "holds another question's answer" if is_telling else None

    def objection(self, draft: Draft) -> str | None:
        if not self.wants(draft.difficulty):
            return f"too {draft.difficulty}"
        return self.clash(draft) or (
            "held back for a surer one" if self.holds_back(draft) else None
        )

    def holds_back(self, draft: Draft) -> bool:
        return draft.doubt > 0 and not self.takes_doubted

    def consider(self, passed: list[Draft]) -> None:
        self.chosen = sorted(self.chosen + passed, key=lambda draft: draft.answer.start)


def differs_from_easy_ones(written: Iterable[Draft], draft: Draft) -> str | None:
    """For one answer, a hard question must be more than the easy one with a word changed."""
    easy = (own for own in written if own.answer == draft.answer and own.difficulty == "easy")
    is_twin = any(_words_changed(draft, own) < 2 for own in easy)
    return (
        "an easy question with a word changed" if draft.difficulty == "hard" and is_twin else None
    )


def _words_changed(first: Draft, second: Draft) -> int:
    words, others = ([token.lower for token in own.tokens] for own in (first, second))
    edits = SequenceMatcher(None, words, others).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")


def _gives_away(draft: Draft, other: Draft) -> bool:
    """The draft's question holds the other's answer."""
    return bool(other.key_stems) and all(stems & draft.stems for stems in other.key_stems)


def _repeats(draft: Draft, other: Draft) -> bool:
    shared = len(draft.topic & other.topic) / max(len(draft.topic | other.topic), 1)
    return draft.key == other.key or shared >= _SAME_TOPIC
