"""The checking reader must find the key, at its own place in the passage."""

from collections.abc import Sequence

from levelwise.questions.checks.content import WORDS_BEFORE
from levelwise.questions.draft import Draft
from levelwise.questions.source import Source
from levelwise.questions.words import content_words
from levelwise.runtime.reader import Reader, Reading
from levelwise.text.passage import Passage

_WORDS_AFTER = 25
_LEAST_OVERLAP = 0.66
# In logits of the int8 reader, set on the tuning articles.
_LEAST_MARGIN = 3.0
_LEAST_RIVAL_MARGIN = 2.0


def reader_finds_answer(
    source: Source, drafts: Sequence[Draft], *, reader: Reader
) -> list[str | None]:
    windows = (
        source.around(draft.answer.sentences, before=WORDS_BEFORE, after=_WORDS_AFTER)
        for draft in drafts
    )
    passages = [Passage(source.joined(window)) for window in windows]
    pairs = [(d.question, passage.line) for d, passage in zip(drafts, passages, strict=True)]
    readings = reader.read(pairs)
    return [_verdict(source, *item) for item in zip(drafts, passages, readings, strict=True)]


def _verdict(source: Source, draft: Draft, passage: Passage, reading: Reading) -> str | None:
    draft.margin = reading.margin
    if reading.margin < _LEAST_MARGIN:
        return "the reader finds no answer"
    span = passage.to_text(reading.start, reading.end)
    sentence = source.joined(draft.answer.sentences)
    key = draft.answer.tokens(source)
    found = [token for token in sentence if span.start <= token.start < span.end]
    key_words, found_words = (set(content_words(tokens) or tokens) for tokens in (key, found))
    overlap = 2 * len(key_words & found_words) / (len(key_words) + len(found_words))
    if overlap < _LEAST_OVERLAP:
        return "the reader finds another answer"
    return "a second answer" if reading.rival_margin < _LEAST_RIVAL_MARGIN else None
