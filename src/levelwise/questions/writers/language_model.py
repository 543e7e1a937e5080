"""The language model proposes questions with their answers, and takes away a question's hints."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Protocol

import regex

from levelwise.core.results import Difficulty
from levelwise.languages.english.morphology import forms_of
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.splitting.passage import Passage
from levelwise.languages.splitting.tokens import lower_words
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt, reply_lines, unquoted
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.answers.answer import Answer
from levelwise.questions.answers.keys import labelled_draft, place_key
from levelwise.questions.answers.picking import pick_answers
from levelwise.questions.difficulty.hints import nearest_hints
from levelwise.questions.draft import Draft
from levelwise.questions.passages import passage_of

_FACTS, _PICKED = 3, 3
_TOKENS_EACH, _MOST_READ = 36, 6
_TEMPERATURE = 0.7
_LABEL = regex.compile(r"(?i)\A(?:Q|A|Question|Answer) ?\d*\s*[:：]\s*")
_ANY = '("Wh" | "How " [a-z] | "In wh")'
_OPENINGS = {"reason": '"Why " [a-z]', "manner": '"How " [dciwah]'}
# No commas, since the model would fill them with asides.
_QUESTION = '[^\\n?,]+ "?"'
# With these the model asks what has no one answer, or asks about the text and not its matter.
_VAGUE = frozenset(
    """main primary concern significance significant specific text passage article sentence author
    speaker narrator mentioned described regarding some purpose issue impact argument attitude
    """.split()
)


class Writer(Protocol):
    """`attempt` counts from 0, and a later one gives other questions. All of it is lazy."""

    models: list[str]

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        """`is_free` says whether an answer may still be asked about."""

    def for_answer(
        self, answer: Answer, difficulty: Difficulty, attempt: int
    ) -> Iterator[Draft]: ...

    def harder(self, draft: Draft) -> Iterator[Draft]:
        """For the same answer, with fewer hints."""


class ModelWriter:
    def __init__(self, model: LanguageModel, source: Text, ceiling: Ceiling, seed: int) -> None:
        self.models = [model.signature]
        self._model, self._source, self._ceiling, self._seed = model, source, ceiling, seed

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        """The model chooses what to ask. It would only repeat itself, so rules choose after that.

        They also go first for causes, which make the best hard questions, and for another seed.
        """
        picked = pick_answers(self._source, part, self._seed, difficulty)
        picked = picked[attempt * _PICKED :][:_PICKED]
        first = [own for own in picked if difficulty == "hard" and own.kind in _OPENINGS]
        first = picked if self._seed else first
        yield from self._for_free(first, difficulty, is_free)
        if not attempt:
            yield from self._own_choice(part)
        yield from self._for_free([own for own in picked if own not in first], difficulty, is_free)

    def _for_free(
        self, answers: list[Answer], difficulty: Difficulty, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        for answer in filter(is_free, answers):
            yield from self.for_answer(answer, difficulty, 0)

    def _own_choice(self, part: range) -> Iterator[Draft]:
        text = passage_of(self._source, part).line
        reply = self._model.write(
            prompt("reading.facts", text=text),
            most_tokens=_FACTS * _TOKENS_EACH,
            grammar=f'root ::= pair ("\\n" pair){{0,{_FACTS - 1}}}\n'
            f'pair ::= "Q: " {_ANY} {_QUESTION} "\\nA: " [^\\n]+',
            banned=self._banned(text),
        )
        for question, given in pairwise(_unlabelled(reply)[: 2 * _MOST_READ]):
            if question.endswith("?") and (key := place_key(self._source, part, question, given)):
                yield labelled_draft(self._source, key, question)

    def for_answer(self, answer: Answer, difficulty: Difficulty, attempt: int) -> Iterator[Draft]:
        source = self._source
        text, sentence = answer.passage(source).line, Passage(source.joined(answer.sentences)).line
        reply = self._model.write(
            prompt("reading.for_answer", text=text, sentence=sentence, answer=answer.line(source)),
            most_tokens=_TOKENS_EACH,
            grammar=f'root ::= "Q: " {_OPENINGS.get(answer.kind, _ANY)} {_QUESTION}',
            banned=self._banned(text),
            temperature=_TEMPERATURE if attempt else 0,
            seed=attempt,
        )
        return (labelled_draft(source, answer, line) for line in _questions(reply))

    def harder(self, draft: Draft) -> Iterator[Draft]:
        """Gao et al.'s hints are the question's words that stand near the answer."""
        source, answer = self._source, draft.answer
        if not (hints := nearest_hints(source, answer, draft.tokens)):
            return
        # `What is the reason` is wordier than `Why`, and no harder.
        opening = _OPENINGS.get("reason" if draft.opening == "why" else answer.kind, _ANY)
        # Only once: a second rewording has fewer hints still, but is seldom natural English.
        reply = self._model.write(
            prompt("rewording.question", question=draft.question, hints=", ".join(hints)),
            most_tokens=_TOKENS_EACH,
            grammar=f"root ::= {opening} {_QUESTION}",
            banned=self._banned(answer.passage(source).line).union(*map(forms_of, hints)),
        )
        yield from (labelled_draft(source, answer, line) for line in _questions(reply))

    def _banned(self, text: str) -> frozenset[str]:
        return self._ceiling.banned(text) | _VAGUE.difference(lower_words(text))


def _unlabelled(reply: str) -> list[str]:
    return [unquoted(_LABEL.sub("", line)) for line in reply_lines(reply)]


def _questions(reply: str) -> list[str]:
    return [line for line in _unlabelled(reply) if line.endswith("?")][:_MOST_READ]
