"""A proposed question, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field
from functools import cached_property

from levelwise.core.results import Difficulty
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answers.answer import Answer
from levelwise.questions.difficulty.hints import answer_features, hint_features
from levelwise.questions.difficulty.model import DIFFICULTY, label
from levelwise.questions.words import all_stems, content_words, stems, topic_words


@dataclass(frozen=True, eq=False)
class Draft:
    question: str
    tokens: list[Tagged] = field(repr=False)
    answer: Answer
    key: str
    """The answer's words, without articles, for comparing with other answers."""
    key_stems: list[frozenset[str]] = field(repr=False)
    difficulty_score: float
    hardness: float
    """By its hints alone."""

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


def analyse(source: Text, answer: Answer, question: str, found: Answer | None = None) -> Draft:
    """Its hints are measured from `found`, if that is given."""
    tokens = tag_sentence(question)
    key = " ".join(token.lower for token in answer.tokens(source) if token.tag != "DT")
    key_stems = [stems(word) for word in content_words(answer.tokens(source))]
    hints = hint_features(source, found or answer, tokens)
    score = DIFFICULTY.score(hints, answer_features(source, answer))
    return Draft(question, tokens, answer, key, key_stems, score, DIFFICULTY.hardness(hints))
