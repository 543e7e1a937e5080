"""What shows, in a question that may pass every check, that a teacher would still change it."""

from collections.abc import Sequence
from itertools import pairwise
from math import log1p

from levelwise.core.regression import Features
from levelwise.questions.answers import Answer
from levelwise.questions.prospects import prospects
from levelwise.questions.references import context_of
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems, content_words, share_found, stems, topic_words
from levelwise.text.tagger import Tagged

_OPENINGS = ("what", "which", "who", "why", "how", "where", "when")
_HEDGES = frozenset("may might could should would if hope plan want try expect".split())
_SAYING = frozenset("say tell think believe describe accord".split())
# In content words.
_NEAR = 2


def symptom_features(source: Source, answer: Answer, question: Sequence[Tagged]) -> Features:
    if not question or not answer.tokens(source):
        return {}
    sentence = source.joined(answer.sentences)
    return {
        **_of_its_form(question, answer.tokens(source)),
        **_of_its_words(question, sentence, context_of(source, answer)),
        "prospects": prospects(source, answer) / 2,
        "drops_a_hedge": float(_is_hedged(sentence) and not _is_hedged(question)),
        "adds_a_hedge": float(_is_hedged(question) and not _is_hedged(sentence)),
    }


def _of_its_form(question: Sequence[Tagged], key: Sequence[Tagged]) -> Features:
    words = [token for token in question if token.is_word] or question
    opening, topic = words[0].lower, topic_words(question)
    is_adverbial = opening in ("why", "how", "where", "when") or words[0].tag == "IN"
    return {
        **{f"opens_{word}": float(opening == word) for word in _OPENINGS},
        "topic_words": log1p(len(topic)),
        "long_question": max(len(words) - 12, 0) / 4,
        "has_a_name": float(any(word.tag.startswith("NNP") for word in topic)),
        "has_a_pronoun": float(any(word.tag.startswith("PRP") for word in words)),
        "has_clauses": float(sum(word.is_finite for word in words) > 1),
        "ends_in_preposition": float(words[-1].tag in ("IN", "TO")),
        "asks_what_was_said": float(not _SAYING.isdisjoint(all_stems(question))),
        "key_has_stray_preposition": float(key[0].tag in ("IN", "TO") and not is_adverbial),
        "repeats_the_key": share_found(content_words(key), all_stems(question)),
    }


def _of_its_words(
    question: Sequence[Tagged], sentence: Sequence[Tagged], context: Sequence[Tagged]
) -> Features:
    own, shown, topic = all_stems(sentence), all_stems(context), topic_words(question)
    new = [word for word in topic if shown.isdisjoint(stems(word))]
    borrowed = [word for word in topic if word not in new and own.isdisjoint(stems(word))]
    subjects = [word for word in topic if word.role.startswith("nsubj")]
    were_subjects = all_stems(token for token in context if token.role.startswith("nsubj"))
    return {
        "new_nouns": log1p(sum(word.tag[0] == "N" for word in new)),
        "new_verbs": log1p(sum(word.tag[0] == "V" for word in new)),
        "new_words": log1p(len(new)),
        "borrowed_words": log1p(len(borrowed)),
        "borrowed_subject": float(any(word in borrowed for word in subjects)),
        "another_subject": float(any(were_subjects.isdisjoint(stems(word)) for word in subjects)),
        "joins": log1p(_joins([word for word in topic if word not in new], context)),
        "covers": share_found(content_words(sentence), all_stems(question)),
    }


def _joins(words: Sequence[Tagged], context: Sequence[Tagged]) -> int:
    """How often neighbours in the question stand apart in the passage."""
    said = [stems(token) for token in content_words(context)]
    places = [[at for at, own in enumerate(said) if own & stems(word)] for word in words]
    return sum(
        not any(abs(second - first) <= _NEAR for first in firsts for second in seconds)
        for firsts, seconds in pairwise(places)
    )


def _is_hedged(tokens: Sequence[Tagged]) -> bool:
    return any(token.lower in _HEDGES or stems(token) & _HEDGES for token in tokens)
