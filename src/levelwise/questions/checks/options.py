"""A multiple-choice question needs three wrong options, each different from the others."""

import random

from levelwise.questions.answers import Answer
from levelwise.questions.distractors import Distractor, Distractors
from levelwise.questions.draft import Draft
from levelwise.questions.source import Source
from levelwise.questions.swaps import judge_swap, swapped
from levelwise.questions.words import all_stems, content_words, share_found, topic_words
from levelwise.text.tagger import tag_sentence

_WRONG_OPTIONS = 3
_MOST_TRIED = 8
_MOST_IMPLIED = 0.15


class Options:
    def __init__(self, source: Source, seed: int) -> None:
        self._source, self._seed = source, seed
        self._distractors = Distractors(source, seed)
        self._wrong: dict[Answer, list[str]] = {}

    def __call__(self, draft: Draft) -> str | None:
        answer = draft.answer
        if answer not in self._wrong:
            self._wrong[answer] = self._find_wrong(answer)
        asked = all_stems(topic_words(draft.tokens))
        chosen: list[str] = []
        used: frozenset[str] = frozenset()
        for text in self._wrong[answer]:
            words = content_words(tag_sentence(text))
            is_figure = answer.kind in ("time", "amount")
            # Nobody picks an option that the question itself names.
            if is_figure or not share_found(words, asked | used):
                chosen.append(text)
                used |= all_stems(words)
        if len(chosen) < _WRONG_OPTIONS:
            return "too few wrong options of the same kind"
        options = [self._source.text[answer.start : answer.end], *chosen[:_WRONG_OPTIONS]]
        draft.options = random.Random(f"{self._seed} {draft.question}").sample(
            options, len(options)
        )
        return None

    def _find_wrong(self, answer: Answer) -> list[str]:
        others = self._distractors(answer)[:_MOST_TRIED]
        if len(others) < _WRONG_OPTIONS:
            return []
        return [other.text for other in others if not may_be_right(self._source, answer, other)]


def may_be_right(source: Source, answer: Answer, other: Distractor) -> bool:
    statement = swapped(source.joined(answer.sentences), answer, other.text)
    return judge_swap(source, answer, other, statement).implied >= _MOST_IMPLIED
