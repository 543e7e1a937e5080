"""A made-up SmolLM3 with random weights, as its publisher would lay it out."""

import json

import ml_dtypes
import numpy as np
from safetensors.numpy import save
from tokenizers import Tokenizer, models, pre_tokenizers

SHARDS = [f"model-0000{number}-of-00002.safetensors" for number in (1, 2)]
INDEX = "model.safetensors.index.json"
_LAYERS, _WIDTH, _WORDS = 4, 256, 260
_TABLES = [f"self_attn.{name}_proj" for name in "qkvo"]
_TABLES += [f"mlp.{name}_proj" for name in ("gate", "up", "down")]
_CONFIG = {
    "model_type": "smollm3",
    "num_hidden_layers": _LAYERS,
    "max_position_embeddings": 4096,
    "hidden_size": _WIDTH,
    "intermediate_size": _WIDTH,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "rms_norm_eps": 1e-6,
    "rope_theta": 10_000.0,
    "vocab_size": _WORDS,
    "bos_token_id": 257,
    "eos_token_id": 258,
}


def tiny_files():
    """Each file's name and content. The two shards hold 1.9 MB and 19 tensors each."""
    layers = [dict(_layer(number)) for number in range(_LAYERS)]
    shapes = [
        {"model.embed_tokens.weight": (_WORDS, _WIDTH), **layers[0], **layers[1]},
        {**layers[2], **layers[3], "model.norm.weight": (_WIDTH,)},
    ]
    places = {name: shard for shard, own in zip(SHARDS, shapes, strict=True) for name in own}
    files = {
        "config.json": json.dumps(_CONFIG).encode(),
        "tokenizer.json": _tokenizer().to_str().encode(),
        INDEX: json.dumps({"weight_map": places}).encode(),
    }
    rng = np.random.default_rng(0)
    for shard, own in zip(SHARDS, shapes, strict=True):
        weights = {name: rng.normal(0, 0.1, shape) for name, shape in own.items()}
        files[shard] = save({name: w.astype(ml_dtypes.bfloat16) for name, w in weights.items()})
    return files


def write_tiny_model(folder):
    folder.mkdir(exist_ok=True)
    for name, content in tiny_files().items():
        (folder / name).write_bytes(content)
    return folder


def _layer(number):
    for name in _TABLES:
        yield f"model.layers.{number}.{name}.weight", (_WIDTH, _WIDTH)
    for name in ("input_layernorm", "post_attention_layernorm"):
        yield f"model.layers.{number}.{name}.weight", (_WIDTH,)


def _tokenizer():
    pieces = [*sorted(pre_tokenizers.ByteLevel.alphabet()), "ab"]
    tokenizer = Tokenizer(models.BPE({piece: at for at, piece in enumerate(pieces)}, [("a", "b")]))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return tokenizer
