"""A proposed question, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from levelwise.core.regression import Features
from levelwise.core.results import Difficulty
from levelwise.questions.answers import Answer
from levelwise.questions.difficulty import label, shipped_difficulty
from levelwise.questions.hints import answer_features, hint_features
from levelwise.questions.source import Source
from levelwise.questions.symptoms import symptom_features
from levelwise.questions.words import all_stems, content_words, stems, topic_words
from levelwise.text.tagger import Tagged, tag_sentence

Ask = tuple[Answer, Difficulty]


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
    key_stems: list[frozenset[str]] = field(repr=False)
    fluency: float
    """The writer's mean log-probability per token."""
    difficulty_score: float
    hardness: float
    """By its hints alone, and from zero up it is hard."""
    features: Features = field(repr=False)
    """What its usability is judged by, before any model has checked it."""
    margin: float = 0.0
    """How sure the checking reader was."""
    rival_margin: float = 0.0
    """How far behind its next answer was."""
    implied: float = 0.0
    """How sure the entailment model was."""
    surprise: float = 0.0
    """How little the proofreader expected its small words."""
    options: list[str] | None = None

    @property
    def difficulty(self) -> Difficulty:
        return label(self.hardness)

    @property
    def opening(self) -> str:
        return self.tokens[0].lower

    @cached_property
    def stems(self) -> frozenset[str]:
        return all_stems(self.tokens)

    @cached_property
    def topic(self) -> frozenset[str]:
        return frozenset(min(stems(word)) for word in topic_words(self.tokens))


def analyse(source: Source, answer: Answer, question: str, fluency: float = 0.0) -> Draft:
    tokens = tag_sentence(question)
    key = " ".join(token.lower for token in answer.tokens(source) if token.tag != "DT")
    key_stems = [stems(word) for word in content_words(answer.tokens(source))]
    model, hints = shipped_difficulty(), hint_features(source, answer, tokens)
    score = model.score(hints, answer_features(source, answer))
    hardness = model.hardness(hints)
    features = {**hints, **symptom_features(source, answer, tokens)}
    return Draft(question, tokens, answer, key, key_stems, fluency, score, hardness, features)
