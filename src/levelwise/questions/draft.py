"""A proposed question, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field

from levelwise.core.results import Difficulty
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer
from levelwise.questions.difficulty.hints import (
    answer_features,
    copies_the_neighbours,
    hint_features,
)
from levelwise.questions.difficulty.model import DIFFICULTY, PLAINLY_EASY, label


@dataclass(frozen=True, eq=False)
class Draft:
    question: str
    tokens: list[Tagged] = field(repr=False)
    answer: Answer
    key: str
    """The answer's words, without articles, for comparing with other answers."""
    key_stems: list[frozenset[str]] = field(repr=False)
    stems: frozenset[str] = field(repr=False)
    """Of the question's words."""
    topic: frozenset[str] = field(repr=False)
    difficulty_score: float
    hardness: float
    """By its hints, and by how the class has done before."""
    doubt: float = 0.0
    """Above zero, it may pass every check, but a quiz should look for a surer one first."""

    @property
    def difficulty(self) -> Difficulty:
        return label(self.hardness)

    @property
    def opening(self) -> str:
        return self.tokens[0].lower


def analyse(source: Text, answer: Answer, question: str, found: Answer | None = None) -> Draft:
    """Its hints are measured from `found`, if that is given."""
    content, key = source.language.content, answer.tokens(source)
    tokens = source.vocabulary.tag_line(question)
    hints = hint_features(source, found or answer, tokens)
    hardness = DIFFICULTY.hardness(hints)
    if copies_the_neighbours(source, found or answer, tokens):
        hardness = min(hardness, PLAINLY_EASY)
    return Draft(
        question=question,
        tokens=tokens,
        answer=answer,
        key=" ".join(token.lower for token in key if token.tag != "DT"),
        key_stems=[content.stems(word) for word in content.content_words(key)],
        stems=content.all_stems(tokens),
        topic=frozenset(min(content.stems(word)) for word in content.topic_words(tokens)),
        difficulty_score=DIFFICULTY.score(hints, answer_features(source, answer)),
        hardness=hardness + source.request.shift,
    )
