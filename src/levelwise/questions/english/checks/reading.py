"""The checking reader must find the key at its own place, and no other answer."""

from levelwise.languages.english.content import (
    all_stems,
    content_words,
    may_be_a_bare_verb,
    share_found,
    topic_words,
)
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.draft import Draft
from levelwise.questions.english.answers.keys import read

_LEAST_OVERLAP, _LEAST_OVERLAP_INSIDE = 0.66, 0.5
# In logits of the int8 reader, set on the tuning articles.
_LEAST_MARGIN, _LEAST_MARGIN_IF_PICKED = 0.0, 3.0
_LEAST_MARGIN_ELSEWHERE = 7.0
_SENTENCES_AROUND = 25


def finds_answer(source: Text, draft: Draft) -> str | None:
    passage = draft.answer.passage(source)
    reading = read(draft.question, passage.line)
    if reading.margin < (_LEAST_MARGIN_IF_PICKED if draft.answer.is_picked else _LEAST_MARGIN):
        return "the reader finds no answer"
    span = passage.to_text(reading.start, reading.end)
    sentence = source.joined(draft.answer.sentences)
    key = draft.answer.tokens(source)
    found = [token for token in sentence if span.start <= token.start < span.end]
    # The reader may run on into what explains the key.
    if source.string.startswith((",", ":", ";"), draft.answer.end) and key[-1] in found:
        goes_on = any(token.lower in ("and", "or") for token in found[found.index(key[-1]) :][:4])
        found = found if goes_on else found[: found.index(key[-1]) + 1]
    key_words, found_words = (set(content_words(tokens) or tokens) for tokens in (key, found))
    overlap = 2 * len(key_words & found_words) / (len(key_words) + len(found_words))
    # The reader favours short spans, so it may stop inside a key that is right.
    if overlap < (_LEAST_OVERLAP_INSIDE if found_words <= key_words else _LEAST_OVERLAP):
        return "the reader finds another answer"
    if draft.answer.is_picked and found_words - key_words:
        return "the key is only part of the answer"
    return None


def no_answer_elsewhere(source: Text, draft: Draft) -> str | None:
    """The reader is shown another sentence that has the question's verb and all its other words."""
    if not (line := Excerpt(_rival(source, draft)).line):
        return None
    reading = read(draft.question, line)
    found = all_stems(tag_sentence(line[reading.start : reading.end]))
    is_another = found and found.isdisjoint(all_stems(draft.answer.tokens(source)))
    return "a second answer" if is_another and reading.margin >= _LEAST_MARGIN_ELSEWHERE else None


def _rival(source: Text, draft: Draft) -> list[Tagged]:
    own, asked = draft.answer.sentences, topic_words(draft.tokens)
    near = range(own.start - _SENTENCES_AROUND, own.stop + _SENTENCES_AROUND)
    others = (source.tokens(at) for at in near if at not in own and 0 <= at < len(source.sentences))
    has_a_verb = any(word.tag[0] == "V" or may_be_a_bare_verb(word) for word in asked)
    rivals = (tokens for tokens in others if share_found(asked, all_stems(tokens)) == 1)
    return next(rivals, []) if has_a_verb else []
