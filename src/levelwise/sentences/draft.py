"""A proposed sentence, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field

from levelwise.core.results import Word
from levelwise.sentences.brief import Brief
from levelwise.text.tagger import Tagged, tag_sentence


@dataclass
class Draft:
    text: str
    tokens: list[Tagged] = field(repr=False)
    words: list[Word] = field(repr=False)
    uses: list[list[range]]
    """For each keyword, the stretches of tokens that are a form of it."""
    fluency: float = 0.0
    """The proofreader's mean log-probability of the words other than keywords."""
    hint: float = 0.0
    """Its mean log-probability of the keywords: how well the other words give them away."""

    @property
    def keyword_positions(self) -> set[int]:
        return {position for uses in self.uses for use in uses for position in use}

    @property
    def length(self) -> int:
        return sum(token.is_word for token in self.tokens)

    def is_keyword(self, word: Word | Tagged) -> bool:
        spans = (self.tokens[position] for position in self.keyword_positions)
        return any(token.start <= word.start < token.end for token in spans)


def analyse(text: str, brief: Brief) -> Draft:
    tokens = tag_sentence(text)
    words = brief.vocabulary.words(text, [tokens])[0]
    return Draft(text, tokens, words, [keyword.uses(tokens) for keyword in brief.keywords])
