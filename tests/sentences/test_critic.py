"""What the critic does in the product."""

from unittest.mock import Mock

import pytest

from levelwise import write_sentences
from levelwise.core.regression import Regression
from levelwise.languages.requests import SentenceRequest
from levelwise.models.catalogue import CHINESE_CRITIC, CRITIC
from levelwise.models.encoders.critic import CriticModel
from levelwise.models.trained import digest_of
from levelwise.sentences import job, ranking
from levelwise.sentences.checks import brief_for
from levelwise.sentences.proofreading import Proofreader, Reading


@pytest.mark.parametrize("model", [CRITIC, CHINESE_CRITIC], ids=["en", "zh"])
def test_the_catalogue_names_the_adapter_that_ships(model):
    assert model.adapter.digest == digest_of(model.adapter.path)


@pytest.mark.models
@pytest.mark.parametrize(
    ("keyword", "level", "sound", "senseless"),
    [
        ("milk", "A2", "My mother drinks milk every morning.", "The milk is a milk that drinks."),
        ("医院", "HSK3", "妈妈带我去医院看病。", "医院的桌子在天上喝了学生。"),
    ],
)
def test_the_critic_knows_nonsense_and_is_named(keyword, level, sound, senseless):
    brief = brief_for(SentenceRequest.parse(keywords=[keyword], level=level))
    rater = ranking.Rater(brief)
    for_sound, for_senseless = rater.criticise(
        list(map(brief.analyse, [sound, senseless]))
    ).values()
    assert for_sound > 1 > -1 > for_senseless
    assert f"levelwise/critic-{brief.language.code}@" in " ".join(rater.models)


def odds(keyword, sentence, level="B1", **request):
    brief = brief_for(SentenceRequest.parse(keywords=[keyword], level=level, **request))
    rater = ranking.Rater(brief)
    return rater.rate(rater.criticise([brief.analyse(sentence)]), to_the_end=True)[0].odds


@pytest.mark.models
@pytest.mark.parametrize(
    ("keyword", "level", "sound", "senseless"),
    [
        (
            "umbrella",
            "B1",
            "I opened my umbrella in the rain.",
            "I cooked my umbrella in the song.",
        ),
        (
            "umbrella",
            "A2",
            "It began to rain, so I opened my umbrella.",
            "It began to rain, so I ate my umbrella.",
        ),
        (
            "umbrella",
            "A2",
            "Take an umbrella because it is raining.",
            "Take an umbrella because it is a table.",
        ),
        ("医院", "HSK3", "他生病了要去医院。", "医院喝了桌子，天很高兴。"),
    ],
)
def test_only_a_senseless_sentence_is_doubtful(keyword, level, sound, senseless):
    assert odds(keyword, sound, level) > 0 > odds(keyword, senseless, level)


@pytest.mark.models
def test_a_length_that_was_asked_for_is_not_held_against_a_sentence():
    long = "When it began to rain on our way home from school, I opened my big red umbrella."
    assert odds("umbrella", long, length=(16, 20)) > odds("umbrella", long)


@pytest.mark.models
@pytest.mark.parametrize(("other_odds", "proofread"), [(-3.5, 8), (-0.5, 12)])
def test_only_what_might_be_chosen_is_proofread_and_the_best_first(
    monkeypatch, other_odds, proofread
):
    things = "cake bread rice fish meat soup fruit cheese pizza chocolate salad butter".split()
    texts = [f"We often buy milk and {thing}." for thing in things]
    odds = dict.fromkeys(texts, other_odds) | {texts[-1]: 2}
    writer, read = Mock(models=[], **{"propose.return_value": ["No keyword here.", *texts]}), []
    monkeypatch.setattr(job, "writers_for", lambda *_: [writer])
    monkeypatch.setattr(CriticModel, "log_odds", lambda _, own: [odds[text] for text in own])
    monkeypatch.setattr(Regression, "log_odds", lambda _, features: features["critic_odds"])

    def read_well(proofreader, drafts, **_):
        read.extend(draft.text for draft in drafts)
        return [Reading(keyword_fit=5)] * len(drafts)

    monkeypatch.setattr(Proofreader, "read", read_well)
    result = write_sentences("milk", level="A2")
    assert [own.text for own in result.sentences] == read[:1] == texts[-1:]
    assert len(read) == proofread
    assert "rejected" in result.shortfall.reason
