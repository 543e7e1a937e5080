"""What makes an answer easy to find: the question's hints, and the answer's own form."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log, log1p

from levelwise.core.regression import Features
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answers.answer import Answer
from levelwise.questions.words import (
    all_stems,
    content_words,
    frame_positions,
    share_found,
    stems,
    topic_words,
)

# A hint this many words from the answer helps about a third as much as one beside it.
_REACH = 6
_WORDS_AROUND = 60
_HINTS_TAKEN = 2


def hint_features(source: Text, answer: Answer, question: Sequence[Tagged]) -> Features:
    sentence = source.joined(answer.sentences)
    before, after = _sides(sentence, answer)
    asked, said = topic_words(question), all_stems(question)
    nearness = [max(_nearness(word, before[::-1]), _nearness(word, after)) for word in asked]
    shared = share_found(asked, all_stems(before + after))
    around = source.around(answer.sentences, before=_WORDS_AROUND, after=_WORDS_AROUND)
    others = (source.tokens(index) for index in around if index not in answer.sentences)
    rival = max((share_found(asked, all_stems(other)) for other in others), default=0.0)
    pairs = set(pairwise(token.lower for token in question))
    frame = all_stems(question[index] for index in frame_positions(question))
    opening = [token.lower for token in question[:2]]
    asks_how = len(opening) == 2 and opening[0] == "how" and question[1].is_finite
    return {
        "shared": shared,
        "nearness": sum(nearness) / max(len(asked), 1),
        "nearest": max(nearness, default=0.0),
        "near_hints": log1p(sum(nearness)),
        "neighbours": share_found(content_words(before)[-2:] + content_words(after)[:2], said),
        "word_before": share_found(content_words(before)[-1:], said),
        "word_after": share_found(content_words(after)[:1], said),
        "pair_before": float(tuple(token.lower for token in before[-2:]) in pairs),
        "pair_after": float(tuple(token.lower for token in after[:2]) in pairs),
        "copied_pairs": len(pairs & set(pairwise(t.lower for t in sentence))) / max(len(pairs), 1),
        "verb_shared": share_found([w for w in asked if w.tag[0] == "V"], all_stems(sentence)),
        "frame_beside": float(bool(frame & all_stems(before[-2:] + after[:2]))),
        "lead_over_other_sentences": min(shared - rival, 0.5),
        "why_or_how": float("why" in opening or asks_how),
    }


def nearest_hints(source: Text, answer: Answer, question: Sequence[Tagged]) -> list[str]:
    """The question's verb and its word that is nearest to the answer, where others could do."""
    before, after = _sides(source.joined(answer.sentences), answer)
    nearness = {
        word: max(_nearness(word, before[::-1]), _nearness(word, after))
        for word in topic_words(question)
        if word.form.islower() and word.tag != "CD"
    }
    # A thing's own name has seldom another.
    ranked = sorted(nearness, key=lambda word: 0.5 * (word.tag[0] == "N") - nearness[word])
    return [word.lower for word in ranked if nearness[word]][:_HINTS_TAKEN]


def answer_features(source: Text, answer: Answer) -> Features:
    sentence, key = source.joined(answer.sentences), answer.tokens(source)
    if not key:
        return {}
    first, last = key[0], key[-1]
    following = next((token for token in sentence if token.start >= answer.end), last)
    entity = last.entity[2:]
    rivals = sum(token.entity == f"B-{entity}" and token not in key for token in sentence)
    return {
        "length": log(len(key)),
        "long": max(log(len(key) / 4), 0.0),
        "sentence_length": log(len(sentence) / 25),
        "time": float(answer.kind == "time"),
        "amount": float(answer.kind == "amount"),
        "person": float(answer.kind == "person"),
        "place": float(answer.kind == "place"),
        "figure": float(any(token.tag == "CD" for token in key)),
        "name": float(last.tag.startswith("NNP")),
        "rivals_of_its_kind": log1p(rivals),
        "verb": float(any(token.tag[0] == "V" for token in key)),
        "list": float(any(token.lower in (",", "and", "or") for token in key)),
        "preposition": float(first.tag in ("IN", "TO", "RB")),
        "starts_mid_phrase": float("I" in (first.chunk, first.entity[0])),
        "ends_mid_phrase": float(following is not last and following.chunk == "I"),
        "ends_at_a_mark": float(not following.is_word),
        "goes_on": float(following.tag in ("IN", "CC", "TO", "VBN", "VBG", "WDT")),
        "in_quotes": float(following.form == '"'),
        "subject": float(last.role.startswith("nsubj")),
    }


def _sides(sentence: Sequence[Tagged], answer: Answer) -> tuple[list[Tagged], list[Tagged]]:
    before = [token for token in sentence if token.end <= answer.start and token.is_word]
    after = [token for token in sentence if token.start >= answer.end and token.is_word]
    return before, after


def _nearness(word: Tagged, outward: Sequence[Tagged]) -> float:
    distances = (i for i, token in enumerate(outward) if not stems(word).isdisjoint(stems(token)))
    return next((exp(-distance / _REACH) for distance in distances), 0.0)
