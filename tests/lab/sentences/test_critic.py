"""A critic's training, on a tiny encoder."""

from collections import Counter
from random import Random

import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from levelwise.lab.sentences import critic as sentence_critic
from levelwise.lab.sentences.reviews import Reviewed
from levelwise.models import cache
from levelwise.models.catalogue import Model
from levelwise.models.conversion.small_models import convert
from levelwise.models.encoders.critic import CriticModel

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
