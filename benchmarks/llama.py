"""One of our base models behind llama.cpp's server, on the loopback address."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import httpx
import torch
from safetensors.torch import load_file

from levelwise.models.cache import fetch
from levelwise.models.catalogue import Model
from levelwise.models.hardware import thread_count

_SECONDS_TO_START = 120


@contextmanager
def llama_server(model: Model, *options: str) -> Iterator[str]:
    """Yields its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        write_gguf(fetch(model), file := Path(scratch, "model.gguf"))
        line = ["llama-server", "--model", file, "--alias", model.name, "--chat-template", "chatml"]
        line += ["--host", "127.0.0.1", "--port", port, "--threads", thread_count(), *options]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*map(str, line), "--ctx-size", "4096"], **quiet) as process:
            try:
                _wait_for(process, f"http://127.0.0.1:{port}/health")
                yield f"http://127.0.0.1:{port}/v1"
            finally:
                process.kill()


def _wait_for(process: subprocess.Popen, url: str) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if httpx.get(url).is_success:
                return
        time.sleep(0.1)
    raise RuntimeError("llama-server did not start.")


def write_gguf(folder: Path, out: Path) -> None:
    """SmolLM2 in 8 bits. llama.cpp's own converter is not part of its package."""
    config = json.loads((folder / "config.json").read_bytes())
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    head_width = config["hidden_size"] // heads
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_parameters"]["rope_theta"])
    _add_tokenizer(writer, json.loads((folder / "tokenizer.json").read_bytes()), config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, tensor in load_file(folder / "model.safetensors").items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring pairs, and transformers a head's two halves.
            halves = tensor.view(-1, 2, head_width // 2, tensor.shape[1])
            tensor = halves.transpose(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if tensor.dim() > 1 else "F32"]
        stored = gguf.quantize(tensor.to(torch.float32).numpy(), kind)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), stored, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer: gguf.GGUFWriter, tokenizer: dict, config: dict) -> None:
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType["CONTROL" if t in special else "NORMAL"] for t in tokens]
    )
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
