"""Proposes questions with a FLAN-T5 that was tuned to ask easy or hard ones on request."""

from collections.abc import Sequence
from pathlib import Path

from levelwise.levels.english.morphology import inflections, possible_lemmas
from levelwise.questions.answers import Answer
from levelwise.questions.draft import Ask, Draft, Proposal
from levelwise.questions.phrasing import OPENINGS, tidied, usual_opening
from levelwise.questions.prompt import Prompter
from levelwise.questions.source import Source
from levelwise.questions.words import content_words
from levelwise.runtime.catalogue import QUESTION_WRITER
from levelwise.runtime.seq2seq import load_seq2seq, load_tuned_seq2seq
from levelwise.runtime.trained import open_trained, shipped


class QuestionWriter:
    def __init__(self, source: Source, model: Path | None = None) -> None:
        trained = open_trained(model, "questions", "en") if model else shipped("questions", "en")
        self.models = [trained.base.signature, trained.signature]
        self._engine = load_tuned_seq2seq(trained) if model else load_seq2seq(QUESTION_WRITER)
        self._prompter = Prompter(self._engine.tokenizer, trained.control)
        self._source = source

    def propose(
        self, asks: Sequence[Ask], effort: int, faults: Sequence[tuple[Draft, str]] = ()
    ) -> list[Proposal]:
        """Effort 0 lets the writer choose, and 1 sets the question word.

        Effort 2 searches more widely, and bans a hard question's nearest hints.
        """
        if effort == 1:
            return self._write([(ask, word) for ask in asks for word in OPENINGS[ask[0].kind]], 4)
        usual = [(ask, usual_opening(ask[0])) for ask in asks]
        if effort == 0:
            return self._write(usual, 4)
        return [
            own for ask, word in usual for own in self._write([(ask, word)], 8, self._bans(*ask))
        ]

    def _bans(self, answer: Answer, difficulty: str) -> list[str]:
        words = content_words(self._source.joined(answer.sentences)) if difficulty == "hard" else []
        before = [word for word in words if word.end <= answer.start and word.tag != "NNP"]
        after = [word for word in words if word.start >= answer.end and word.tag != "NNP"]
        lemmas = (
            lemma for word in before[-1:] + after[:1] for lemma in possible_lemmas(word.lower)
        )
        return sorted({form for lemma in lemmas for form in inflections(lemma)})

    def _write(
        self, asks: Sequence[tuple[Ask, str]], beams: int, banned: Sequence[str] = ()
    ) -> list[Proposal]:
        """Each ask comes with the words that its questions begin with."""
        prompts = [(self._prompter.prompt(self._source, *ask), opening) for ask, opening in asks]
        results = self._engine.generate(prompts, beams=beams, banned=banned)
        plain = self._prompter.disguise.take_off
        return [
            Proposal(answer, tidied(plain(text), self._source, answer), fluency)
            for ((answer, _), _), hypotheses in zip(asks, results, strict=True)
            for text, fluency in hypotheses
        ]
