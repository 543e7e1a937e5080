"""Conversion, on tiny untrained models: an engine must give what transformers gives."""

from functools import partial

import ctranslate2
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from levelwise.lab.nie.measures import perplexity
from levelwise.models import cache
from levelwise.models.catalogue import Model
from levelwise.models.conversion.small_models import convert
from levelwise.models.encoders.masked import Blank, MaskedModel

WORDS = ["[CLS]", "[PAD]", "[SEP]", "[MASK]", "[UNK]", *"abcdef"]


@pytest.fixture
def converted(tmp_path, monkeypatch):
    monkeypatch.setenv("LEVELWISE_CACHE", str(tmp_path))

    def make(kind, architecture, loader):
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(
            kind,
            vocab_size=len(WORDS),
            hidden_size=64,
            intermediate_size=64,
            num_hidden_layers=1,
            num_attention_heads=2,
            initializer_range=0.1,
            bos_token_id=0,
            eos_token_id=2,
        )
        network = loader.from_config(config).eval()
        tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(WORDS)}, "[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.Split("", "isolated")
        tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
        special = {"unk_token": "[UNK]", "bos_token": "[CLS]", "eos_token": "[SEP]"}
        for part in (
            network,
            transformers.TokenizersBackend(tokenizer_object=tokenizer, **special),
        ):
            part.save_pretrained(tmp_path / "source")
        model = Model(f"{kind}-{tmp_path.name}", kind, "0" * 8, architecture, "", 0)
        convert(architecture, tmp_path / "source", cache.model_folder(model))
        return network, model

    return make


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_a_masked_model(converted, kind, monkeypatch):
    # The weights stay rounded to int8. Arithmetic in int8 differs from processor to processor.
    monkeypatch.setattr(
        ctranslate2, "Encoder", partial(ctranslate2.Encoder, compute_type="float32")
    )
    network, model = converted(kind, "masked", transformers.AutoModelForMaskedLM)
    expected = network(torch.tensor([[0, 5, 3, 7, 2]])).logits[0, 2].log_softmax(0)[6].item()
    assert MaskedModel(model).restore([Blank("abc", 1, 2)]) == pytest.approx([expected], abs=0.05)


def test_perplexity_under_a_causal_model(converted, monkeypatch):
    network, model = converted("gpt2", "causal", transformers.AutoModelForCausalLM)
    monkeypatch.setattr(perplexity, "find_model", lambda name: model)
    ids = torch.tensor([[2, 5, 6, 7]])
    expected = network(ids, labels=ids).loss.exp().item()
    assert perplexity.perplexity(["abc"], "")["value"] == pytest.approx(expected, rel=0.05)
