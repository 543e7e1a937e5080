"""What the critic does in the product."""

from unittest.mock import Mock

import pytest

from levelwise import write_sentences
from levelwise.languages.requests import SentenceRequest
from levelwise.models.catalogue import CHINESE_CRITIC, CRITIC
from levelwise.models.encoders.critic import CriticModel
from levelwise.models.trained import digest_of
from levelwise.sentences import job, ranking
from levelwise.sentences.checks import brief_for, sentence_faults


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
    assert sentence_faults(brief, sound) == []


def odds(keyword, sentence, level="B1", **request):
    brief = brief_for(SentenceRequest.parse(keywords=[keyword], level=level, **request))
    rater = ranking.Rater(brief)
    [criticised] = rater.criticise([brief.analyse(sentence)]).items()
    return rater.rate(*criticised).odds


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
def test_a_teacher_s_senseless_sentence_is_warned_of():
    brief = brief_for(SentenceRequest.parse(keywords=["umbrella"], level="B1"))
    assert "no sense" in sentence_faults(brief, "The hungry table sings umbrella bread.")[0]


@pytest.fixture
def rated(monkeypatch):
    """Writes sentences that have the given odds, and returns the result and those proofread."""

    def write(keywords, odds, **request):
        writer, read = Mock(models=[], **{"propose.return_value": list(odds)}), []

        def rate(rater, draft, critic_odds):
            read.append(draft.text)
            return ranking.Rated(draft, critic_odds)

        monkeypatch.setattr(job, "writers_for", lambda *_: [writer])
        monkeypatch.setattr(CriticModel, "log_odds", lambda _, own: [odds[text] for text in own])
        monkeypatch.setattr(ranking.Rater, "rate", rate)
        return write_sentences(keywords, **request), read

    return write


@pytest.mark.models
def test_only_the_best_of_near_duplicates_is_proofread_and_nothing_doubtful(rated):
    odds = {f"We often buy milk and {thing}.": 1 for thing in ("cake", "rice", "fish")}
    best = {"We often buy milk and bread.": 3, "Cats like to drink milk.": 2}
    result, read = rated("milk", odds | best | {"The milk is under a song.": -1}, level="A2")
    assert [own.text for own in result.sentences] == read == list(best)
    assert "doubtful (1)" in result.shortfall.reason


@pytest.mark.models
@pytest.mark.parametrize(("keywords", "made"), [(["milk"], 1), (["milk", "cat"], 0)])
def test_several_keywords_need_better_odds_than_one(rated, keywords, made):
    result, _ = rated(keywords, {"Cats like to drink milk.": 0.2}, level="A2")
    assert len(result.sentences) == made


@pytest.mark.models
def test_chinese_sentences_need_no_language_model(rated, model):
    result, _ = rated("医院", {"妈妈带我去医院看病。": 2}, level="HSK3", count=1)
    assert (len(result.sentences), model.asked) == (1, [])
    assert model.signature not in result.signature.models
