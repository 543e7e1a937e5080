"""Proposes questions for given answers, with the untuned FLAN-T5."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from levelwise.levels.english.morphology import inflections, possible_lemmas
from levelwise.questions.answers import Answer
from levelwise.questions.draft import Ask, Draft, Proposal
from levelwise.questions.phrasing import OPENINGS, WORDS_BEFORE, tidied, usual_opening
from levelwise.questions.references import name_the_pronoun
from levelwise.questions.source import Source
from levelwise.questions.spelling import Disguise
from levelwise.questions.words import content_words
from levelwise.runtime.catalogue import QUESTION_WRITER
from levelwise.runtime.seq2seq import load_seq2seq
from levelwise.text.passage import Passage

_PLAIN = "Context: {context}\nAnswer: {answer}\nGenerate a question for this answer."
_REWORDED = (
    'Generate a question that has the answer "{answer}" given the following passage: {context}'
)


class _Prompt(NamedTuple):
    answer: Answer
    text: str
    opening: str


class QuestionWriter:
    def __init__(self, source: Source) -> None:
        self.models = [QUESTION_WRITER.signature]
        self._engine = load_seq2seq(QUESTION_WRITER)
        self._source = source
        self._disguise = Disguise(self._engine.can_spell)

    def propose(
        self, asks: Sequence[Ask], effort: int, faults: Sequence[tuple[Draft, str]] = ()
    ) -> list[Proposal]:
        """Effort 0 asks plainly, 1 tries other wordings, and 2 also bans the nearest hints."""
        answers = dict.fromkeys(answer for answer, _ in asks)
        if effort < 2:
            prompts = [prompt for answer in answers for prompt in self._prompts(answer, effort)]
            return self._generate(prompts, beams=4)
        return [
            proposal
            for answer in answers
            for proposal in self._generate(list(self._prompts(answer, 0)), 6, self._hints(answer))
        ]

    def _prompts(self, answer: Answer, effort: int) -> Iterator[_Prompt]:
        key = Passage(answer.tokens(self._source)).line
        openings = OPENINGS[answer.kind]
        if effort == 1:
            wordings = [(_REWORDED, openings[0]), (_PLAIN, openings[1])]
        else:
            wordings = [(_PLAIN, usual_opening(answer))]
        for context in self._contexts(answer, key):
            for template, opening in wordings:
                text = self._disguise.put_on(template.format(context=context, answer=key))
                yield _Prompt(answer, text, opening)

    def _contexts(self, answer: Answer, key: str) -> list[str]:
        """The answer's sentence alone, and after the ones before it."""
        source, first = self._source, answer.sentences.start
        named = name_the_pronoun(source, first, keep=range(answer.start, answer.end))
        own = Passage([*named, *source.joined(answer.sentences[1:])]).line
        wide = own
        for index in reversed(
            range(source.around(answer.sentences, before=WORDS_BEFORE, after=0).start, first)
        ):
            earlier = Passage(source.tokens(index)).line
            # The writer is told the answer's words only, and would ask about their first use.
            if key.lower() in earlier.lower():
                break
            wide = f"{earlier} {wide}"
        return list(dict.fromkeys([own, wide]))

    def _hints(self, answer: Answer) -> list[str]:
        words = content_words(self._source.joined(answer.sentences))
        before = [word for word in words if word.end <= answer.start and word.tag != "NNP"]
        after = [word for word in words if word.start >= answer.end and word.tag != "NNP"]
        return [form for word in before[-2:] + after[:1] for form in sorted(_forms(word.lower))]

    def _generate(
        self, prompts: Sequence[_Prompt], beams: int, banned: Sequence[str] = ()
    ) -> list[Proposal]:
        results = self._engine.generate(
            [prompt.text for prompt in prompts],
            [prompt.opening for prompt in prompts],
            beams=beams,
            banned=banned,
        )
        plain = self._disguise.take_off
        return [
            Proposal(prompt.answer, tidied(plain(text), self._source, prompt.answer), fluency)
            for prompt, hypotheses in zip(prompts, results, strict=True)
            for text, fluency in hypotheses
        ]


def _forms(word: str) -> set[str]:
    return {form for lemma in possible_lemmas(word) for form in inflections(lemma)}
