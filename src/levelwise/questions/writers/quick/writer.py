"""Proposes questions with a FLAN-T5 that was tuned to ask easy or hard ones on request."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from levelwise.core.results import Difficulty
from levelwise.languages.english.morphology import forms_of
from levelwise.languages.text import Text
from levelwise.models.catalogue import QUESTION_WRITER
from levelwise.models.question_writer.engine import load_seq2seq, load_tuned_seq2seq
from levelwise.models.trained import open_trained, shipped
from levelwise.questions.answer import Answer
from levelwise.questions.difficulty.hints import nearest_hints
from levelwise.questions.draft import Draft
from levelwise.questions.english.answers.keys import labelled_draft
from levelwise.questions.english.answers.picking import pick_answers
from levelwise.questions.writers.quick.phrasing import OPENINGS, tidied, usual_opening
from levelwise.questions.writers.quick.prompt import Prompter

_BEAMS, _ANSWERS_PER_ATTEMPT, _KEPT_PER_ANSWER = 4, 4, 2
_HINTS_BANNED = 2
# The writer's mean log-probability per token.
_LEAST_FLUENCY = -1.0


class QuickWriter:
    def __init__(self, source: Text, model: Path | None = None, seed: int = 0) -> None:
        code = source.language.code
        trained = open_trained(model, "questions", code) if model else shipped("questions", code)
        self.models = [trained.base.signature, trained.signature]
        self._engine = load_tuned_seq2seq(trained) if model else load_seq2seq(QUESTION_WRITER)
        self._prompter = Prompter(self._engine.tokenizer, trained.control)
        self._source, self._seed = source, seed

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        answers = pick_answers(self._source, part, self._seed, difficulty)
        for answer in answers[attempt * _ANSWERS_PER_ATTEMPT :][:_ANSWERS_PER_ATTEMPT]:
            if is_free(answer):
                yield from islice(self.for_answer(answer, difficulty, 0), _KEPT_PER_ANSWER)

    def for_answer(self, answer: Answer, difficulty: Difficulty, attempt: int) -> Iterator[Draft]:
        """At first the writer chooses the question word, and then each likely one is set."""
        for opening in (usual_opening(answer), *OPENINGS[answer.kind])[attempt : attempt + 1]:
            yield from self._drafts(answer, self.write(answer, difficulty, opening))

    def harder(self, draft: Draft, attempt: int) -> Iterator[Draft]:
        hints = nearest_hints(self._source, draft.answer, draft.tokens)[: _HINTS_BANNED + attempt]
        banned = sorted({form for hint in hints for form in forms_of(hint)})
        written = self.write(draft.answer, "hard", usual_opening(draft.answer), banned)
        return islice(self._drafts(draft.answer, written), _KEPT_PER_ANSWER)

    def write(
        self,
        answer: Answer,
        difficulty: Difficulty,
        opening: str,
        banned: Sequence[str] = (),
    ) -> list[tuple[str, float]]:
        """Questions with their fluency, the likeliest first."""
        prompt = self._prompter.prompt(self._source, answer, difficulty)
        hypotheses = self._engine.generate(prompt, opening, beams=_BEAMS, banned=banned)
        plain = self._prompter.disguise.take_off
        return [(tidied(plain(text), self._source, answer), own) for text, own in hypotheses]

    def _drafts(self, answer: Answer, written: list[tuple[str, float]]) -> Iterator[Draft]:
        fluent = (question for question, fluency in written if fluency >= _LEAST_FLUENCY)
        return (labelled_draft(self._source, answer, question) for question in fluent)
