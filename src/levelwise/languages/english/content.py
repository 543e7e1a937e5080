"""The English words that carry meaning, and when two of them are the same word."""

from collections.abc import Sequence

from wordfreq import zipf_frequency

from levelwise.languages.content import AnswerKind, Content
from levelwise.languages.english.morphology import (
    likely_lemmas,
    possible_lemmas,
    readings,
    split_contraction,
)
from levelwise.languages.splitting.tokens import Tagged

QUESTION_WORDS = frozenset("what which who whom whose when where why how".split())
# On the Zipf scale: ten times in a million words.
_COMMON = 4.0
_NAME_OF = ["name", "of", "the"]
FUNCTION_WORDS = frozenset(
    """a about above after again all also although am an and any are as at be because been before
    being between both but by can could did do does doing done during each for from had has have
    having he her here hers him his how i if in into is it its just many may me might more most
    much must my no nor not of off on once only or other our out over own shall she should so some
    such than that the their them then there these they this those through to too under until up us
    very was we were what when where which while who whom whose why will with would you your
    """.split()
)
_ENTITY_KINDS: dict[str, AnswerKind] = {
    "PERSON": "person",
    "GPE": "place",
    "LOC": "place",
    "FAC": "place",
    "DATE": "time",
    "TIME": "time",
    "CARDINAL": "amount",
    "MONEY": "amount",
    "PERCENT": "amount",
    "QUANTITY": "amount",
}


class EnglishContent(Content):
    function_words = FUNCTION_WORDS
    leaning_words = frozenset(
        "he him his she her they them their it its this these those such".split()
    )
    frame_words = frozenset("name thing type kind sort happen person people one term call".split())

    def stems(self, token: Tagged) -> frozenset[str]:
        stem = split_contraction(token.lower)[0]
        if not token.is_word or stem in FUNCTION_WORDS:
            return frozenset()
        # The dictionary lacks such verbs as `reshape`.
        guessed = () if readings(stem) else likely_lemmas(stem, token.tag)
        return frozenset((*possible_lemmas(stem), *guessed))

    def frame_positions(self, question: Sequence[Tagged]) -> set[int]:
        frame: set[int] = set()
        for index, token in enumerate(question):
            opens = token.lower in ("what", "which", "how") and index < 2
            last_three = [own.lower for own in question[max(index - 2, 0) : index + 1]]
            if opens or last_three == _NAME_OF:
                stop = index + 1
                while stop < len(question) and question[stop].tag in ("NN", "NNS", "JJ", "RB"):
                    stop += 1
                frame.update(range(index, stop))
        return frame

    def asks_why_or_how(self, question: Sequence[Tagged]) -> bool:
        opening = [token.lower for token in question[:2]]
        asks_how = len(opening) == 2 and opening[0] == "how" and question[1].is_finite
        return "why" in opening or asks_how

    def kind_of(
        self, before: Sequence[Tagged], words: Sequence[Tagged], after: Sequence[Tagged]
    ) -> AnswerKind:
        if not words:
            return "thing"
        first, second = words[0], words[:2][-1]
        reasons = (
            any(token.is_finite for token in words) and leads_to_a_result(after),
            any(token.lower in ("because", "so") for token in (*before[-1:], first)),
            len(words) > 2 and first.tag == "TO",
            len(words) > 2 and first.lower in ("due", "thanks", "owing") and second.lower == "to",
        )
        if any(reasons):
            return "reason"
        if first.lower == "by" and second.tag == "VBG":
            return "manner"
        if len(words) > 6:
            return "thing"
        entity = words[-1].entity[2:] or (first.entity[2:] if first.tag == "CD" else "")
        return _ENTITY_KINDS.get(entity, "thing")


CONTENT = EnglishContent()
stems, all_stems, content_words = CONTENT.stems, CONTENT.all_stems, CONTENT.content_words
share_found, topic_words = CONTENT.share_found, CONTENT.topic_words
frame_positions = CONTENT.frame_positions


def leads_to_a_result(following: Sequence[Tagged]) -> bool:
    """It goes on as `, so we walked` does."""
    has_subject = len(following) > 3 and following[2].chunk == "B" and following[2].tag != "JJ"
    return has_subject and [token.lower for token in following[:2]] == [",", "so"]


def may_be_a_bare_verb(token: Tagged) -> bool:
    return token.form in readings(token.lower).get("VERB", ())


def is_common(word: str) -> bool:
    """The dictionary lacks such words as `among` and `online`."""
    return bool(zipf_frequency(word, "en") >= _COMMON)
