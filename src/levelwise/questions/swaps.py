"""A sentence of the text with another phrase in an answer's place, and what the text says of it."""

from collections.abc import Sequence

from levelwise.questions.answers import Answer
from levelwise.questions.distractors import Distractor
from levelwise.questions.source import Source
from levelwise.runtime.catalogue import ENTAILMENT
from levelwise.runtime.entailment import Verdict, load_entailment
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

_WORDS_BEFORE = 20


def swapped(tokens: Sequence[Tagged], answer: Answer, phrase: str) -> str:
    inside = [n for n, token in enumerate(tokens) if answer.start <= token.start < answer.end]
    first, last = inside[0], inside[-1]
    stand_in = tokens[first]._replace(form=phrase, end=tokens[last].end)
    return Passage([*tokens[:first], stand_in, *tokens[last + 1 :]]).line


def context_of(source: Source, sentences: range) -> str:
    return Passage(source.joined(source.around(sentences, before=_WORDS_BEFORE, after=0))).line


def judge_swap(source: Source, answer: Answer, other: Distractor, statement: str) -> Verdict:
    """Contradicted by the answer's own passage; implied by that or by the other phrase's."""
    homes = dict.fromkeys([answer.sentences, other.home])
    pairs = [(context_of(source, home), statement) for home in homes]
    own, *others = load_entailment(ENTAILMENT).judge(pairs)
    return own._replace(implied=max(verdict.implied for verdict in (own, *others)))
