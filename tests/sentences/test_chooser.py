"""Which of the passing sentences are given."""

import pytest

from levelwise.languages.requests import SentenceRequest
from levelwise.sentences.checks import brief_for
from levelwise.sentences.chooser import VariedSentences, are_alike, frame
from levelwise.sentences.ranking import Rated

BRIEF = brief_for(SentenceRequest.parse(keywords=["umbrella"], level="A2"))


def choose(sentences, count, hints=None):
    drafts = map(BRIEF.analyse, sentences)
    hints = hints or [0] * len(sentences)
    chooser = VariedSentences(count)
    chooser.consider([Rated(d, 1, hint) for d, hint in zip(drafts, hints, strict=True)])
    return [own.draft.text for own in chooser.chosen]


def test_a_telling_sentence_is_preferred():
    sentences = ["I have an umbrella.", "It began to rain, so I opened my umbrella."]
    assert choose(sentences, 1, hints=[-9, -1]) == sentences[1:]


@pytest.mark.parametrize(
    ("odds", "chosen", "satisfied"),
    [
        ([1, 3, 2], [1, 2], True),
        ([0.3, 3, -1], [1, 0], False),
        ([-1, 3, -2], [1], False),
        ([-2, -3, -1], [], False),
    ],
)
def test_a_doubtful_sentence_is_never_chosen(odds, chosen, satisfied):
    sentences = ["I have a red umbrella.", "Take an umbrella with you.", "Whose umbrella is wet?"]
    chooser = VariedSentences(2)
    chooser.consider(list(map(Rated, map(BRIEF.analyse, sentences), odds)))
    assert [sentences.index(own.draft.text) for own in chooser.chosen] == chosen
    assert chooser.satisfied == satisfied
    assert sentences.index(chooser.best_doubtful[0].draft.text) == odds.index(max(odds))


def test_sentences_never_share_one_frame():
    sentences = [
        "I have a red umbrella.",
        "She has a red umbrella.",
        "I have a red umbrella at home.",
        "We have two umbrellas in our car.",
        "They have lost every umbrella since May.",
        "Take an umbrella with you.",
    ]
    assert choose(sentences, 6) == [sentences[0], sentences[3], sentences[5]]


@pytest.mark.parametrize(
    ("keyword", "first", "second", "is_alike"),
    [
        (
            "reporter",
            "A reporter sat at the desk, typing.",
            "The reporter sat at the desk all day.",
            True,
        ),
        (
            "proverb",
            "The proverb says that hard work pays off.",
            "The proverb says that hard work is worth all the trouble.",
            True,
        ),
        ("umbrella", "At home I have an umbrella.", "I have an umbrella at home.", True),
        ("umbrella", "I opened my umbrella in the rain.", "I left my umbrella on the bus.", False),
        ("逃跑", "孩子从洞里逃跑了。", "小猴从洞里逃跑了。", True),
        ("助理", "经理给助理发了一封信。", "助理在会上发表了意见。", False),
    ],
)
def test_near_duplicates_are_alike(keyword, first, second, is_alike):
    level = "B1" if keyword.isascii() else "HSK5"
    brief = brief_for(SentenceRequest.parse(keywords=[keyword], level=level))
    assert are_alike(frame(brief.analyse(first)), frame(brief.analyse(second))) == is_alike
