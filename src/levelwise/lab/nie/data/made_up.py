"""A small corpus and an untrained base model for each language, so that smoke needs no download."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import regex
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers

from levelwise.lab.nie.data.corpus import Text
from levelwise.lab.nie.recipes import Code

# Each slot has words of several levels, so that there is something to control.
_SLOTS: dict[Code, Sequence[str]] = {
    "en": (
        "The",
        " boy| girl| farmer| pilot| sailor| architect",
        " saw| found| noticed| discovered| inspected",
        " the",
        " old| huge| ancient| magnificent",
        " house| castle| harbour| cathedral",
        ".",
    ),
    "zh": (
        "老师|学生|司机|律师|教授|飞行员",
        "看见|发现|参观|欣赏|考察",
        "了",
        "新|漂亮|古老|豪华",
        "的",
        "学校|公园|博物馆|宫殿",
        "。",
    ),
}
_PIECE = r" ?[A-Za-z]+|\S"


def made_up_text(language: Code) -> Text:
    sentences = product(*(slot.split("|") for slot in _SLOTS[language]))
    return Text("made-up.txt", "\n".join(map("".join, sentences)))


def untrained_base(language: Code, texts: Sequence[str]) -> tuple[Any, Tokenizer]:
    """Of the architecture that the language's real base has."""
    import torch
    import transformers

    space, special = (" ", ["<|endoftext|>"]) if language == "en" else ("", ["[CLS]", "[SEP]"])
    pieces = sorted({piece for text in texts for piece in regex.findall(_PIECE, space + text)})
    vocabulary = {piece: index for index, piece in enumerate(["?!", *special, *pieces])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token="?!"))
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(_PIECE), "isolated")
    tokenizer.decoder = decoders.Fuse()
    config = transformers.AutoConfig.for_model(
        "llama" if language == "en" else "bert",
        vocab_size=len(vocabulary),
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        initializer_range=0.2,
        is_decoder=True,
    )
    torch.manual_seed(0)
    return transformers.AutoModelForCausalLM.from_config(config), tokenizer
