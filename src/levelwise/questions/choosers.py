"""Which of the passing questions to deliver, and which answers to try next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, repeat
from typing import NamedTuple

from levelwise.core.results import Difficulty
from levelwise.questions.answers import Answer
from levelwise.questions.draft import Draft
from levelwise.questions.merit import clash, gives_away, is_sure, merit

Round = tuple[list[Answer], int]
"""Answers to write for, and the writer's effort."""

EFFORTS = 3
_ANSWERS_PER_ROUND = 12
# Small, so that someone who is watching soon has a question to read.
_FIRST_ROUNDS = (2, 2, 2, 2)
# Passes over the text: the first few may seek better questions, the rest only missing ones.
_PASSES, _PASSES_FOR_BALANCE = 7, 3


class _Standard(NamedTuple):
    sure: bool
    one_for_each: str
    varied: bool
    """No more than about half of the questions open with one word."""


# A quiz is filled to the first of these, and what is missing then to the next.
_STANDARDS = [
    *(_Standard(True, place, varied) for place in ("part", "sentence") for varied in (True, False)),
    *(
        _Standard(False, place, varied)
        for place in ("part", "sentence")
        for varied in (True, False)
    ),
    _Standard(False, "answer", False),
]


def _in_rounds(
    answers: Sequence[Answer], effort: int, first: Sequence[int] = ()
) -> Iterator[Round]:
    """`first` are the sizes of the opening rounds."""
    rest = iter(answers)
    for size in chain(first, repeat(_ANSWERS_PER_ROUND)):
        if not (own := list(islice(rest, size))):
            return
        yield own, effort


class GivenAnswers:
    """One question for each of the user's answers, in their order."""

    def __init__(self, answers: Sequence[Answer], difficulty: str) -> None:
        levels = cycle(["easy", "hard"] if difficulty == "mixed" else [difficulty])
        self._slots = list(zip(answers, levels, strict=False))
        self._filled: dict[int, Draft] = {}
        self._passed: list[Draft] = []

    @property
    def chosen(self) -> list[Draft]:
        return [self._filled[slot] for slot in sorted(self._filled)]

    @property
    def missing(self) -> list[tuple[Answer, str]]:
        return [slot for index, slot in enumerate(self._slots) if index not in self._filled]

    @property
    def satisfied(self) -> bool:
        return not self.missing

    def needs(self, answer: Answer, difficulty: Difficulty) -> bool:
        slots = enumerate(self._slots)
        return any(slot == (answer, difficulty) and at not in self._filled for at, slot in slots)

    def rounds(self) -> Iterator[Round]:
        for effort in range(EFFORTS):
            yield from _in_rounds(list(dict.fromkeys(answer for answer, _ in self.missing)), effort)

    def consider(self, passed: list[Draft]) -> None:
        self._passed = sorted(self._passed + passed, key=merit, reverse=True)
        asked = {draft.question.lower() for draft in self._filled.values()}
        for index, slot in enumerate(self._slots):
            fitting = (d for d in self._passed if (d.answer, d.difficulty) == slot)
            fresh = [draft for draft in fitting if draft.question.lower() not in asked]
            if index not in self._filled and fresh:
                self._filled[index] = best = min(fresh, key=self._gives_away)
                asked.add(best.question.lower())

    def _gives_away(self, draft: Draft) -> bool:
        """That is only avoided here: the user has asked for every one of these answers."""
        return any(gives_away(draft, other) for other in self._passed)


class WholeText:
    """A question from each part of the text, in reading order."""

    def __init__(self, parts: Sequence[Sequence[Answer]], count: int, difficulty: str) -> None:
        self._untried = [list(answers) for answers in parts]
        self._part_of = {answer: part for part, answers in enumerate(parts) for answer in answers}
        self._count = count
        self._hard = {"easy": 0, "mixed": count // 2, "hard": count}[difficulty]
        self._allows_easy = difficulty != "hard"
        self._passed: list[Draft] = []
        self._served: set[tuple[Answer, Difficulty]] = set()
        self._tried: list[set[Answer]] = [set() for _ in range(EFFORTS)]
        self._is_in_first_pass = False
        self._seeks_better = True
        self.chosen: list[Draft] = []

    @property
    def satisfied(self) -> bool:
        if self._is_in_first_pass:
            # Its rounds are small, and a later one may hold a better question.
            return False
        is_spread = not any(self._untried[part] for part in self._empty_parts())
        return not self._missing_sure() and is_spread and not self._missing_hard()

    def needs(self, answer: Answer, difficulty: Difficulty) -> bool:
        if (answer, difficulty) in self._served:
            return False
        if difficulty == "hard":
            return self._hard > 0
        is_for_a_gap = self._seeks_better and self._part_of[answer] in self._empty_parts()
        has_room = self._missing_sure() > 0 or is_for_a_gap
        return self._allows_easy and (has_room or self._is_in_first_pass)

    def rounds(self) -> Iterator[Round]:
        for number in range(_PASSES_FOR_BALANCE):
            self._is_in_first_pass = not number
            yield from _in_rounds(self._next_answers(), 0, () if number else _FIRST_ROUNDS)
            self._is_in_first_pass = False
        self._seeks_better = False
        # A good answer with its hints banned makes a better hard question than a poor answer does.
        for effort in reversed(range(1, EFFORTS)):
            hard = [draft for draft in self.chosen if draft.difficulty == "hard"]
            yield from self._again(hard, self._missing_hard(), effort)
        for _ in range(_PASSES - _PASSES_FOR_BALANCE):
            if len(self.chosen) < self._count:
                yield from _in_rounds(self._next_answers(), 0)
        for effort in range(1, EFFORTS):
            yield from self._again(self.chosen, self._count - len(self.chosen), effort)

    def _again(self, kept: Sequence[Draft], missing: int, effort: int) -> Iterator[Round]:
        """The best of the answers that have had less effort, and that `kept` does not use."""
        left = self._tried[0] - self._tried[effort] - {draft.answer for draft in kept}
        best = sorted(left, key=lambda answer: (-answer.worth, answer.start, answer.end))
        self._tried[effort] |= set(best[: 3 * missing])
        return _in_rounds(best[: 3 * missing], effort)

    def _next_answers(self) -> list[Answer]:
        """Two for each empty part, then the best of the rest for whatever else is missing."""
        answers = [answer for part in self._empty_parts() for answer in self._untried[part][:2]]
        missing = max(self._missing_sure(), self._missing_hard())
        busy = {self._part_of[d.answer] for d in self.chosen if d.difficulty == "hard"}
        rest = [
            (part in busy, rank, -answer.worth, answer)
            for part, untried in enumerate(self._untried)
            for rank, answer in enumerate(a for a in untried if a not in answers)
        ]
        rest.sort(key=lambda item: item[:3])
        answers += [item[3] for item in rest[: max(2 * missing - len(answers), 0)]]
        for answer in answers:
            self._untried[self._part_of[answer]].remove(answer)
        self._tried[0] |= set(answers)
        return answers

    def _empty_parts(self) -> list[int]:
        used = {self._part_of[draft.answer] for draft in self.chosen}
        return [part for part in range(len(self._untried)) if part not in used]

    def _missing_sure(self) -> int:
        return self._count - sum(is_sure(draft) or not self._seeks_better for draft in self.chosen)

    def _missing_hard(self) -> int:
        return self._hard - sum(draft.difficulty == "hard" for draft in self.chosen)

    def consider(self, passed: list[Draft]) -> None:
        self._passed = sorted(self._passed + passed, key=merit, reverse=True)
        self._served |= {(draft.answer, draft.difficulty) for draft in passed if is_sure(draft)}
        self.chosen = []
        # Easy ones take the places of missing hard ones only at the end.
        for easy in (self._count - self._hard, self._count * self._allows_easy):
            for standard in _STANDARDS:
                self._fill("hard", self._hard, standard)
                self._fill("easy", easy, standard)
        self.chosen.sort(key=lambda draft: draft.answer.start)

    def _fill(self, difficulty: Difficulty, quota: int, standard: _Standard) -> None:
        def place(draft: Draft) -> object:
            answer = draft.answer
            places = {"part": self._part_of[answer], "sentence": answer.sentences}
            return places.get(standard.one_for_each, answer)

        have = sum(draft.difficulty == difficulty for draft in self.chosen)
        limit = min(len(self.chosen) + quota - have, self._count)
        used = set(map(place, self.chosen))
        openings = Counter(draft.opening for draft in self.chosen)
        for draft in self._passed:
            if len(self.chosen) >= limit:
                return
            if (
                draft.difficulty == difficulty
                and place(draft) not in used
                and (is_sure(draft) or not standard.sure)
                and (openings[draft.opening] <= self._count // 2 or not standard.varied)
                and not any(clash(draft, other) for other in self.chosen)
            ):
                self.chosen.append(draft)
                openings[draft.opening] += 1
                used.add(place(draft))
