"""A proposed question, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from levelwise.core.results import Difficulty
from levelwise.questions.answers import Answer
from levelwise.questions.difficulty import hint_features, label, score_features
from levelwise.questions.source import Source
from levelwise.questions.words import stems, topic_words
from levelwise.text.tagger import Tagged, tag_sentence


class Proposal(NamedTuple):
    answer: Answer
    question: str
    fluency: float


@dataclass(eq=False)
class Draft:
    question: str
    tokens: list[Tagged] = field(repr=False)
    answer: Answer
    key: str
    """The answer's words, without articles, for comparing with other answers."""
    fluency: float
    """The writer's mean log-probability per token."""
    difficulty_score: float
    margin: float = 0.0
    """How sure the checking reader was."""
    options: list[str] | None = None

    @property
    def difficulty(self) -> Difficulty:
        return label(self.difficulty_score)

    @cached_property
    def topic(self) -> frozenset[str]:
        return frozenset(min(stems(word)) for word in topic_words(self.tokens))


def analyse(source: Source, answer: Answer, question: str, fluency: float = 0.0) -> Draft:
    tokens = tag_sentence(question)
    key = " ".join(token.lower for token in answer.tokens(source) if token.tag != "DT")
    score = score_features(hint_features(source, answer, tokens))
    return Draft(question, tokens, answer, key, fluency, score)
