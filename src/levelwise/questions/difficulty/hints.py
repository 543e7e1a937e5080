"""What makes an answer easy to find: the question's hints, and the answer's own form."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log, log1p

from levelwise.core.regression import Features
from levelwise.languages.content import Content
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer

# A hint this many words from the answer helps about a third as much as one beside it.
_REACH = 6
_WORDS_AROUND = 60


def hint_features(source: Text, answer: Answer, question: Sequence[Tagged]) -> Features:
    content, sentence = source.language.content, source.joined(answer.sentences)
    all_stems, share_found = content.all_stems, content.share_found
    before, after = _sides(sentence, answer)
    left, right = content.content_words(before), content.content_words(after)
    asked, said = content.topic_words(question), all_stems(question)
    nearness = [_nearness(content, word, before, after) for word in asked]
    shared = share_found(asked, all_stems(before + after))
    around = source.around(answer.sentences, before=_WORDS_AROUND, after=_WORDS_AROUND)
    others = (source.tokens(index) for index in around if index not in answer.sentences)
    rival = max((share_found(asked, all_stems(other)) for other in others), default=0.0)
    pairs = set(pairwise(token.lower for token in question))
    frame = all_stems(question[index] for index in content.frame_positions(question))
    return {
        "shared": shared,
        "nearness": sum(nearness) / max(len(asked), 1),
        "nearest": max(nearness, default=0.0),
        "near_hints": log1p(sum(nearness)),
        "neighbours": share_found(left[-2:] + right[:2], said),
        "word_before": share_found(left[-1:], said),
        "word_after": share_found(right[:1], said),
        "pair_before": float(tuple(token.lower for token in before[-2:]) in pairs),
        "pair_after": float(tuple(token.lower for token in after[:2]) in pairs),
        "copied_pairs": len(pairs & set(pairwise(t.lower for t in sentence))) / max(len(pairs), 1),
        "verb_shared": share_found([w for w in asked if w.tag[0] in "Vv"], all_stems(sentence)),
        "frame_beside": float(bool(frame & all_stems(before[-2:] + after[:2]))),
        "lead_over_other_sentences": min(shared - rival, 0.5),
        "why_or_how": float(content.asks_why_or_how(question)),
    }


def copies_the_neighbours(source: Text, answer: Answer, question: Sequence[Tagged]) -> bool:
    """Matching words finds the answer, even if the question has a name for the sentence's `she`."""
    content = source.language.content
    before, after = _sides(source.joined(answer.sentences), answer)
    asked = [w for w in content.topic_words(question) if w.form == w.lower and w.tag != "nr"]
    beside = content.content_words(before)[-2:] + content.content_words(after)[:2]
    return (
        content.share_found(asked, content.all_stems(before + after)) == 1
        and content.share_found(beside, content.all_stems(asked)) > 0
        and not content.asks_why_or_how(question)
    )


def nearest_hints(source: Text, answer: Answer, question: Sequence[Tagged]) -> list[str]:
    """The words that it shares with the answer's sentence, but for names and figures.

    Verbs and the nearest come first: a thing's own name has seldom another.
    """
    content, sides = source.language.content, _sides(source.joined(answer.sentences), answer)
    nearness = {
        word: _nearness(content, word, *sides)
        for word in content.topic_words(question)
        if word.form == word.lower and word.tag not in ("CD", "m", "nr")
    }
    ranked = sorted(nearness, key=lambda word: 0.5 * (word.tag[0] in "Nn") - nearness[word])
    return [word.lower for word in ranked if nearness[word]]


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
        "starts_mid_phrase": float("I" in (first.chunk, first.entity[:1])),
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


def _nearness(
    content: Content, word: Tagged, before: Sequence[Tagged], after: Sequence[Tagged]
) -> float:
    own, outward = content.stems(word), [*enumerate(reversed(before)), *enumerate(after)]
    distances = (at for at, token in outward if not own.isdisjoint(content.stems(token)))
    return max((exp(-distance / _REACH) for distance in distances), default=0.0)
