"""The order in which the writer is asked. Each draft is checked before the next is written."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice, pairwise
from math import ceil

from levelwise.core.results import Difficulty
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer
from levelwise.questions.choosers import GivenAnswers, WholeText
from levelwise.questions.draft import Draft
from levelwise.questions.writers.protocol import Writer

IsSound = Callable[[Draft], bool]

_ATTEMPTS, _MOST_REWORDINGS = 4, 2
_PER_PART = 2
_HARD_FIRST: tuple[Difficulty, ...] = ("hard", "easy")
# Passes over parts that were not read yet: a book must not be read to its end for one question.
_MOST_PASSES = 3


def search_text(
    source: Text, writer: Writer, quiz: WholeText, is_sound: IsSound, seed: int
) -> Iterator[Draft]:
    """`is_sound` says whether a question is worth rewording."""
    unwanted: list[Draft] = []
    tries: Counter[Draft] = Counter()  # At rewording. A rewording itself gets none.
    most_tries = 1

    def offered(drafts: Iterable[Draft]) -> Iterator[Draft]:
        for draft in drafts:
            if quiz.objection(draft):
                unwanted.append(draft)
            yield draft

    @cache
    def stream(part: range, difficulty: Difficulty) -> Iterator[Draft | None]:
        """None ends an attempt. What was written and not yet wanted waits for the next visit."""
        for attempt in range(_ATTEMPTS):
            yield from writer.about(part, difficulty, attempt, quiz.is_free)
            yield None

    def from_part(part: range) -> Iterator[Draft]:
        """Hard ones first, since those that come out easy serve too."""
        for difficulty in filter(quiz.wants, _HARD_FIRST):
            while quiz.wants(difficulty) and (draft := next(stream(part, difficulty), None)):
                yield from offered([draft])
                yield from offered(reworded(draft))

    def reworded(draft: Draft) -> Iterator[Draft]:
        is_too_easy = draft.difficulty == "easy" and quiz.wants("hard")
        is_due = is_too_easy and tries[draft] < most_tries and not quiz.holds_back(draft)
        if is_due and not quiz.clash(draft) and is_sound(draft):
            harder = writer.harder(draft, tries[draft])
            tries[draft] += 1
            while quiz.is_free(draft.answer) and (own := next(harder, None)):
                tries[own] = _ATTEMPTS
                yield own

    def made_plain(draft: Draft) -> Iterator[Draft]:
        """A key that the model chose is too good to lose for its question's sake."""
        is_too_hard = draft.difficulty == "hard" and quiz.difficulty == "easy"
        if is_too_hard and not tries[draft] and quiz.wants("easy") and not quiz.clash(draft):
            tries[draft] = _ATTEMPTS
            yield from islice(writer.for_answer(draft.answer, "easy", 0), 1)

    def reconsidered() -> Iterator[Draft]:
        for draft in sorted(unwanted, key=lambda own: own.doubt):
            if not quiz.objection(draft):
                unwanted.remove(draft)
                yield draft
            yield from offered(reworded(draft))
            yield from offered(made_plain(draft)) if quiz.takes_doubted else ()

    def from_the_sparsest() -> Iterator[Draft]:
        for part in sorted(parts, key=lambda own: _crowding(quiz, own))[: 2 * len(first)]:
            yield from from_part(part)

    passes = _spread_parts(source, ceil(quiz.count / _PER_PART), seed)[:_MOST_PASSES]
    first, parts = next(iter(passes), []), list(chain(*passes))
    for done, part in enumerate(first, start=1):
        # Or the text's end would make up for its beginning, before that had its second look.
        most = len(quiz.chosen) + ceil(quiz.count / len(first))
        quiz.goal = min(ceil(quiz.count * done / len(first)), most)
        yield from from_part(part)
    quiz.goal = quiz.count
    yield from from_the_sparsest()
    yield from reconsidered()
    # Each concession is made only if the quiz is still short.
    quiz.takes_doubted = True
    yield from reconsidered()
    quiz.per_sentence, most_tries = 2, _MOST_REWORDINGS
    for attempt in range(1, _ATTEMPTS):
        quiz.keeps_balance = attempt < _ATTEMPTS - 1
        yield from reconsidered()
        yield from from_the_sparsest()


def _spread_parts(source: Text, count: int, seed: int) -> list[list[range]]:
    """Passes over the text, each with a part from each of `count` equal stretches of it."""
    parts, rng = source.parts, random.Random(seed)
    count = min(count, len(parts))
    edges = [len(parts) * at // count for at in range(count + 1)] if count else []
    stretches = [parts[start:stop] for start, stop in pairwise(edges)]
    if seed or len(parts) > 2 * count:
        stretches = [rng.sample(own, len(own)) for own in stretches]
    depth = max(map(len, stretches), default=0)
    return [[own[at] for own in stretches if at < len(own)] for at in range(depth)]


def _crowding(quiz: WholeText, part: range) -> tuple[float, int]:
    """Of parts with no question yet, the one farthest from any is the least crowded."""
    asked = [draft.answer.sentences.start for draft in quiz.chosen]
    distance = min((abs(at - part.start) for at in asked), default=0)
    return sum(at in part for at in asked) / len(part), -distance


def search_answers(writer: Writer, quiz: GivenAnswers, is_sound: IsSound) -> Iterator[Draft]:
    for slot, (answer, difficulty) in enumerate(quiz.slots):
        drafts = _for_answer(writer, answer, difficulty, is_sound)
        while slot not in quiz.filled and (draft := next(drafts, None)):
            yield draft


def _for_answer(
    writer: Writer, answer: Answer, difficulty: Difficulty, is_sound: IsSound
) -> Iterator[Draft]:
    for attempt in range(_ATTEMPTS):
        for draft in writer.for_answer(answer, difficulty, attempt):
            yield draft
            if difficulty == "hard" and draft.difficulty == "easy" and is_sound(draft):
                yield from writer.harder(draft, attempt)
