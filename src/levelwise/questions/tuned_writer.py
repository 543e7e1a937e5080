"""Proposes questions with a writer that was tuned to ask easy or hard ones on request."""

from collections.abc import Sequence

from levelwise.questions.draft import Ask, Draft, Proposal
from levelwise.questions.phrasing import OPENINGS, tidied, usual_opening
from levelwise.questions.prompt import Prompter
from levelwise.questions.source import Source
from levelwise.runtime.seq2seq import load_tuned_seq2seq
from levelwise.runtime.trained import Trained

_BEAMS = (3, 3, 8)


class TunedWriter:
    def __init__(self, trained: Trained, source: Source) -> None:
        self.models = [trained.base.signature, trained.signature]
        self._engine = load_tuned_seq2seq(trained)
        self._prompter = Prompter(self._engine.tokenizer, trained.control)
        self._source = source

    def propose(
        self, asks: Sequence[Ask], effort: int, faults: Sequence[tuple[Draft, str]] = ()
    ) -> list[Proposal]:
        """Effort 0 lets the writer choose, 1 sets the question word, and 2 searches more widely."""
        asked = [
            (answer, self._prompter.prompt(self._source, answer, difficulty), opening)
            for answer, difficulty in asks
            for opening in (OPENINGS[answer.kind] if effort == 1 else [usual_opening(answer)])
        ]
        results = self._engine.generate_hinted(
            [(prompt, opening) for _, prompt, opening in asked], beams=_BEAMS[effort]
        )
        plain = self._prompter.disguise.take_off
        return [
            Proposal(answer, tidied(plain(text), self._source, answer), fluency)
            for (answer, _, _), hypotheses in zip(asked, results, strict=True)
            for text, fluency in hypotheses
        ]
