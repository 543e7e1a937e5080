"""An answer in its text, the passage that models read for it, and the user's own answers."""

from dataclasses import dataclass

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.limits import MAX_ANSWER_WORDS
from levelwise.languages.content import AnswerKind
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import LINE_END_HYPHEN, Tagged
from levelwise.languages.text import Text

# How far back a question may reach for what it is about.
WORDS_BEFORE = 60
# In words. Whole sentences are taken until they hold as many.
_LEAD_IN = 20
_QUOTES = {"'": "['’‘]", "’": "['’]", "‘": "['‘]", '"': '["“”]', "“": '["“]', "”": '["”]'}
# Not inside a word, nor inside a number such as 3.7 or 7,000. Chinese marks no word's edge.
_BEFORE = r"(?:(?<![\w\xad])|(?<=\p{Han})|(?=\p{Han}))(?!(?<=\d[.,:])\d)"
_AFTER = r"(?:(?![\w\xad])|(?<=\p{Han})|(?=\p{Han}))(?!(?<=\d)[.,:]\d)"


@dataclass(frozen=True)
class Answer:
    start: int
    end: int
    sentences: range
    kind: AnswerKind
    is_picked: bool = False
    """Not by the user, so another may take its place."""

    def tokens(self, source: Text) -> list[Tagged]:
        around = source.joined(self.sentences)
        return [token for token in around if token.start < self.end and token.end > self.start]

    def line(self, source: Text) -> str:
        return Excerpt(self.tokens(source)).line

    def passage(self, source: Text) -> Excerpt:
        """What the models are shown of the text."""
        return passage_of(source, source.part_of(self.sentences))


def in_view(source: Text, part: range) -> range:
    """The part, after the sentences that say who and what it is about."""
    return source.around(part, before=_LEAD_IN, after=0)


def with_what_it_leans_on(source: Text, sentences: range) -> range:
    """With the sentence before, if they point back to it."""
    leaning = source.language.content.leaning_words
    leans = not leaning.isdisjoint(token.lower for token in source.tokens(sentences.start))
    return source.around(sentences, before=leans, after=0)


def passage_of(source: Text, part: range) -> Excerpt:
    return Excerpt(source.joined(in_view(source, part)))


def answer_at(source: Text, start: int, end: int) -> Answer:
    sentences = range(source.sentence_at(start), source.sentence_at(end - 1) + 1)
    around = source.joined(sentences)
    before = [token for token in around if token.end <= start]
    words = [token for token in around if token.start < end and token.end > start]
    after = [token for token in around if token.start >= end]
    return Answer(start, end, sentences, source.language.content.kind_of(before, words, after))


def locate(source: Text, given: str | tuple[int, int]) -> Answer:
    start, end = _find(source.string, given) if isinstance(given, str) else given
    if not 0 <= start < end <= len(source.string):
        raise InputError(
            f"The answer {quote(given)} is not a span of the text. "
            f"Give a start before the end, both from 0 to {len(source.string)}."
        )
    written = source.string[start:end]
    _check_length(written)
    start, end = start + len(written) - len(written.lstrip()), start + len(written.rstrip())
    answer = answer_at(source, start, max(end, start + 1))
    if not any(char.isalnum() for char in written) or not answer.tokens(source):
        raise InputError(f"The answer {quote(given)} has no word in it. Choose words of the text.")
    return answer


def _check_length(answer: str) -> None:
    if len(answer.split()) > MAX_ANSWER_WORDS or len(answer) > 20 * MAX_ANSWER_WORDS:
        raise InputError(
            f"The answer {quote(answer)} is too long. Choose at most {MAX_ANSWER_WORDS} words."
        )


def _find(text: str, answer: str) -> tuple[int, int]:
    """The first whole-word match, however the text wraps its lines or curls its quotes."""
    _check_length(answer)
    if not answer.strip():
        raise InputError("An answer is empty. Copy words from the text.")
    broken = rf"(?:{LINE_END_HYPHEN}|\xad|(?<=[-\p{{Han}}])\s*\n\s*)?"
    words = (
        broken.join(_QUOTES.get(char) or regex.escape(char) for char in word)
        for word in answer.split()
    )
    pattern = _BEFORE + r"\s+".join(words) + _AFTER
    match = regex.search(pattern, text) or regex.search(pattern, text, regex.IGNORECASE)
    if match is None:
        raise InputError(
            f"The answer {quote(answer)} is not in the text as whole words. Copy it from the text."
        )
    return match.start(), match.end()
