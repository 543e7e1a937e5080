"""A multiple-choice question needs three wrong options, plausible and unlike each other."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice

from levelwise.core.requests import QuestionRequest
from levelwise.levels.english.vocabulary import Vocabulary
from levelwise.levels.word_list import is_above
from levelwise.questions.answers import Answer
from levelwise.questions.distractors import FIGURES, Distractor, Distractors
from levelwise.questions.draft import Draft
from levelwise.questions.places import sorts_of
from levelwise.questions.source import Source
from levelwise.questions.swaps import judge_swap, swapped
from levelwise.questions.variations import Variation, variations
from levelwise.questions.words import all_stems, content_words, share_found, topic_words
from levelwise.runtime.catalogue import ENTAILMENT, PROOFREADER
from levelwise.runtime.entailment import load_entailment
from levelwise.runtime.masked import load_masked
from levelwise.text.passage import Passage
from levelwise.text.tagger import tag_sentence

_WRONG_OPTIONS = 3
_MOST_TRIED = 14
# Of the int8 model, set on the tuning articles.
_MOST_IMPLIED = 0.15
_LEAST_AGAINST_KEY, _LEAST_AGAINST_OTHERS = 0.8, 0.4


class Options:
    def __init__(
        self, source: Source, seed: int, is_known: Callable[[str], bool] = lambda word: True
    ) -> None:
        """`is_known` says whether an option may hold a word that the text does not."""
        self._source, self._seed, self._is_known = source, seed, is_known
        self._distractors = Distractors(source, seed)
        self._families = cache(self._find_families)
        self._may_be_right = cache(partial(may_be_right, source))

    def __call__(self, draft: Draft) -> str | None:
        key = self._source.text[draft.answer.start : draft.answer.end]
        for family in self._families(draft.answer):
            wrong = list(islice(self._wrong(draft, key, family), _WRONG_OPTIONS))
            if len(wrong) == _WRONG_OPTIONS:
                rng = random.Random(f"{self._seed} {draft.question}")
                draft.options = rng.sample([key, *wrong], _WRONG_OPTIONS + 1)
                return None
        return "too few wrong options of the same kind"

    def has_some(self, answer: Answer) -> bool:
        """A question is not worth writing for an answer without."""
        return bool(self._families(answer))

    def _find_families(self, answer: Answer) -> list[list[Distractor]]:
        """Sets of alike options to choose from, the text's own phrases first."""
        if answer.kind in FIGURES:
            families = [self._distractors(answer)]
        elif answer.kind == "person":
            families = [self._distractors.people(answer)]
        else:
            families = self._by_the_model(answer)
        return [family[:_MOST_TRIED] for family in families if len(family) >= _WRONG_OPTIONS]

    def _by_the_model(self, answer: Answer) -> list[list[Distractor]]:
        model, phrases = load_masked(PROOFREADER), self._distractors(answer)
        varied = variations(self._source, answer, model, self._is_known)
        families = [
            [Distractor(own.text, self._home_of(own.word, answer)) for own in family[:_MOST_TRIED]]
            for family in sorted(varied, key=_promise, reverse=True)
        ]
        if answer.kind == "place":
            places = [*phrases[:_MOST_TRIED], *(families[0] if families else ())]
            key = Passage(answer.tokens(self._source)).line
            sort, *sorts = sorts_of([key, *(own.text for own in places)], model)
            return [[own for own, other in zip(places, sorts, strict=True) if other == sort]]
        # A phrase of the text is plausible when its last word could take the place of the key's.
        heads = {own.word for own in varied[-1]} if varied and answer.kind == "thing" else ()
        return [[own for own in phrases if own.text.split()[-1] in heads], *families]

    def _home_of(self, word: str, answer: Answer) -> range:
        """The sentence that might make it right: the nearest one that has the word."""
        text = self._source.text
        places = {text.rfind(word, 0, answer.start), text.find(word, answer.end)} - {-1}
        nearest = min(sorted(places), key=lambda at: abs(at - answer.start), default=answer.start)
        home = self._source.sentence_at(nearest)
        return answer.sentences if home in answer.sentences else range(home, home + 1)

    def _wrong(self, draft: Draft, key: str, family: Sequence[Distractor]) -> Iterator[str]:
        source, answer = self._source, draft.answer
        asked = all_stems(topic_words(draft.tokens)) - all_stems(answer.tokens(source))
        taken: list[str] = []

        def stands_apart(text: str) -> bool:
            # Nobody picks an option that the question itself names.
            if share_found(content_words(tag_sentence(text)), asked):
                return False
            if answer.kind == "person":
                return True
            return _conflict(draft.question, key, text) >= _LEAST_AGAINST_KEY and all(
                _conflict(draft.question, own, text) >= _LEAST_AGAINST_OTHERS for own in taken
            )

        for other in family:
            is_new = other.text not in taken and other.text not in draft.question
            if not is_new or not (answer.kind in FIGURES or stands_apart(other.text)):
                continue
            if other.is_surely_wrong or not self._may_be_right(answer, other):
                taken.append(other.text)
                yield other.text


def options_for(request: QuestionRequest, source: Source) -> Options:
    if not (request.level or request.word_list):
        return Options(source, request.seed)
    vocabulary = Vocabulary.for_request(request)

    def is_known(word: str) -> bool:
        graded = vocabulary.words(word, [tag_sentence(word)])[0]
        return not any(is_above(own, request.level) for own in graded)

    return Options(source, request.seed, is_known)


def _promise(family: Sequence[Variation]) -> float:
    return sum(own.plausibility + 5 for own in family[: 2 * _WRONG_OPTIONS])


def _conflict(question: str, answer: str, other: str) -> float:
    """Low for two answers that mean the same, or of which one holds the other."""
    pair = f"{question} {' '.join(answer.split())}.", f"{question} {other}."
    return load_entailment(ENTAILMENT).judge([pair])[0].contradicted


def may_be_right(source: Source, answer: Answer, other: Distractor) -> bool:
    statement = swapped(source.joined(answer.sentences), answer, other.text)
    return judge_swap(source, answer, other, statement).implied >= _MOST_IMPLIED
