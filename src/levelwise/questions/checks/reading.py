"""The checking reader must find the key at its own place, and no other answer."""

from collections.abc import Sequence

from levelwise.questions.checks.content import WORDS_BEFORE
from levelwise.questions.draft import Draft
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems, content_words, share_found, topic_words
from levelwise.runtime.reader import Reader, Reading
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged, tag_sentence

_WORDS_AFTER = 25
_LEAST_OVERLAP = 0.66
# In logits of the int8 reader, set on the tuning articles.
_LEAST_MARGIN = 4.0
_LEAST_RIVAL_MARGIN = 2.0
_LEAST_MARGIN_ELSEWHERE = 7.0
_SENTENCES_AROUND = 25
_LEAST_SHARED = 0.6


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


def no_answer_elsewhere(
    source: Source, drafts: Sequence[Draft], *, reader: Reader
) -> list[str | None]:
    """The reader is shown the one other sentence that has most of the question's words."""
    rivals = {draft: Passage(tokens) for draft in drafts if (tokens := _rival(source, draft))}
    readings = reader.read([(draft.question, passage.line) for draft, passage in rivals.items()])
    doubtful = {
        draft
        for (draft, passage), reading in zip(rivals.items(), readings, strict=True)
        if reading.margin >= _LEAST_MARGIN_ELSEWHERE
        for found in [all_stems(tag_sentence(passage.line[reading.start : reading.end]))]
        if found and found.isdisjoint(all_stems(draft.answer.tokens(source)))
    }
    return ["a second answer" if draft in doubtful else None for draft in drafts]


def _rival(source: Source, draft: Draft) -> list[Tagged]:
    own, asked = draft.answer.sentences, topic_words(draft.tokens)
    near = range(own.start - _SENTENCES_AROUND, own.stop + _SENTENCES_AROUND)
    others = (source.tokens(at) for at in near if at not in own and 0 <= at < len(source.sentences))
    shares = ((share_found(asked, all_stems(tokens)), tokens) for tokens in others)
    share, tokens = max(shares, key=lambda pair: pair[0], default=(0.0, []))
    return tokens if share >= _LEAST_SHARED else []


def _verdict(source: Source, draft: Draft, passage: Passage, reading: Reading) -> str | None:
    draft.margin, draft.rival_margin = reading.margin, reading.rival_margin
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
    if draft.answer.is_picked and found_words - key_words:
        return "the key is only part of the answer"
    return "a second answer" if reading.rival_margin < _LEAST_RIVAL_MARGIN else None
