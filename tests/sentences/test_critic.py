"""The critic: how it learns from a review, and what it does in the product."""

from collections import Counter
from random import Random
from unittest.mock import Mock

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from levelwise import write_sentences
from levelwise.core.regression import Regression
from levelwise.core.requests import SentenceRequest
from levelwise.lab.sentences import critic as sentence_critic
from levelwise.lab.sentences import drafts as sentence_drafts
from levelwise.lab.sentences import ranking as sentence_ranking
from levelwise.lab.sentences.reviews import Reviewed, read_reviews
from levelwise.models import cache
from levelwise.models.catalogue import CHINESE_CRITIC, CRITIC, Model
from levelwise.models.conversion.small_models import convert
from levelwise.models.encoders.critic import CriticModel
from levelwise.models.trained import digest_of
from levelwise.sentences import job, ranking
from levelwise.sentences.checks import brief_for
from levelwise.sentences.proofreading import Proofreader, Reading

HEADER = "keywords\tlevel\tsentence\tfault\n"
WORDS = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", *"abcd"]


def save_tiny_encoder(kind, folder):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=len(WORDS), num_hidden_layers=1, pad_token_id=1, **sizes
    )
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(WORDS)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Split("", "isolated")
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    special = {"unk_token": "[UNK]", "bos_token": "[CLS]", "eos_token": "[SEP]"}
    transformers.TokenizersBackend(tokenizer_object=tokenizer, **special).save_pretrained(folder)


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_a_trained_critic_gives_the_same_odds_once_converted(kind, write, tmp_path, monkeypatch):
    monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path))
    save_tiny_encoder(kind, tmp_path / "source")
    monkeypatch.setattr(sentence_critic, "fetch", lambda _: tmp_path / "source")
    monkeypatch.setitem(sentence_critic._LEARNING_RATES, "zh", 0.01)
    tasks, train = [], sentence_critic.train
    monkeypatch.setattr(sentence_critic, "train", lambda *own: tasks.append(own[0]) or train(*own))
    rows = [f"{n}\tA1\t{own}\n" for n in range(600) for own in ("abc\t", "adcdc\tsense")]
    sentence_critic.main("zh", write("reviews.tsv", HEADER + "".join(rows)), tmp_path, epochs=4)
    model = Model("tiny", kind, "0" * 8, "critic", "", 0)
    adapter = tmp_path / "critic-zh.safetensors"
    convert("critic", tmp_path / "source", cache.model_folder(model), adapter)
    sound, senseless = CriticModel(model).log_odds(["abc", "adcdc"])
    assert sound > senseless + 0.2
    ids = torch.tensor([[0, 4, 5, 6, 2, 1, 1], [0, 4, 7, 6, 7, 6, 2]])
    assert [sound, senseless] == pytest.approx(
        tasks[0].network(ids, ids != 1).tolist(), abs=0.05, rel=0.1
    )


def test_sound_sentences_join_each_epoch_as_usable(tmp_path):
    save_tiny_encoder("bert", tmp_path)
    reviews = [Reviewed(str(n), "A1", "ab", "sense") for n in range(120)]
    task = sentence_critic.Criticism(tmp_path, reviews, ["cd"] * 120)
    examples = task.examples(0, Random(0))
    taught = sum(not own.is_held_out for own in reviews)
    assert Counter((tuple(ids), usable) for ids, usable in examples) == {
        ((0, 4, 5, 2), False): taught,
        ((0, 6, 7, 2), True): round(0.3 * taught),
    }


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


@pytest.mark.models
def test_drafts_are_drawn_for_the_lessons_keywords(write, tmp_path):
    written = write("zh.tsv", "keywords\tsentence\n医院, 医生, 学校\t医生从医院来到学校。\n")
    sentence_drafts.main("zh", written, tmp_path / "out.tsv", requests=2)
    drawn = read_reviews(tmp_path / "out.tsv")
    assert 2 < len(drawn) <= 20
    for own in drawn:
        assert (own.level, own.fault) == ("HSK1", "")
        assert all(keyword in own.sentence for keyword in own.keywords.split(", "))


@pytest.mark.models
def test_the_ranking_learns_only_from_what_the_critic_has_not_seen(write, tmp_path, monkeypatch):
    unseen = ("book", "cake", "shirt", "table", "clock", "ticket")
    monkeypatch.setattr(Reviewed, "is_held_out", property(lambda own: own.keywords in unseen))
    rows = [
        f"{word}\tA2\t{sentence}\t{'' if is_sound == (word in unseen) else 'sense'}\n"
        for word in (*unseen, "hat", "pen", "bag", "cup", "bed", "car", "map")
        for sentence, is_sound in [
            (f"She bought a new {word} at the shop.", True),
            (f"The {word} drinks Tuesday under a sleeping river of forks.", False),
        ]
    ]
    sentence_ranking.main(write("reviews.tsv", HEADER + "".join(rows)), tmp_path / "out.json")
    fitted = Regression.model_validate_json((tmp_path / "out.json").read_bytes()).weights
    assert fitted.keys() == Regression.shipped("sentence-ranking-en").weights.keys()
    assert fitted["critic_odds"] > 0
