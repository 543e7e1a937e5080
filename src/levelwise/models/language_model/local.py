"""A GGUF file, run in this process by llama.cpp."""

import os
import secrets
from collections.abc import Collection
from pathlib import Path
from typing import Any

import httpx2

from levelwise.core.errors import ModelError
from levelwise.models.hardware.threads import thread_count
from levelwise.models.language_model.chat import Body, ChatModel, Reply, read_reply

_CONTEXT_TOKENS, _BATCH_TOKENS = 2048, 128
# For prompts that were read before, so that a job can go back and forth between them.
_PROMPT_CACHE_MEGABYTES = 192


class LocalModel(ChatModel):
    def __init__(self, file: Path, signature: str) -> None:
        super().__init__()
        self.signature = signature
        # The library always listens on a loopback port, so that needs a key which only we hold.
        self._key = secrets.token_urlsafe(32)
        self.engine = _start(file, self._key)
        self._tokens: dict[str, int | None] = {}

    def complete(self, body: Body, banned: Collection[str]) -> Reply:
        barred = [[token, False] for token in self._whole_word_tokens(banned)]
        completion = self.engine.handle_chat_completions(
            {**body, "logit_bias": barred, "chat_template_kwargs": {"enable_thinking": False}}
        )
        if "error" not in completion:
            return read_reply(completion)
        if completion["error"].get("type") == "exceed_context_size_error":
            return Reply("")
        raise ModelError(f"{self.signature} cannot answer: {completion['error'].get('message')}")

    def _whole_word_tokens(self, words: Collection[str]) -> list[int]:
        """A word of several tokens is let be: other words need its pieces."""
        if new := sorted(set(words) - self._tokens.keys()):
            found = {
                own["piece"]: own["id"] for own in self._tokenize(new) if own["piece"][0] == " "
            }
            self._tokens |= {word: found.get(f" {word}") for word in new}
        return [token for word in words if (token := self._tokens[word]) is not None]

    def _tokenize(self, words: list[str]) -> Any:
        """The library has no function for this, only a route."""
        response = httpx2.post(
            f"{self.engine.listening_address}/tokenize",
            json={"content": "".join(f" {word}" for word in words), "with_pieces": True},
            headers={"Authorization": f"Bearer {self._key}"},
            timeout=None,
            trust_env=False,
        )
        return [token for token in response.raise_for_status().json()["tokens"] if token["piece"]]


def _start(file: Path, key: str) -> Any:
    # Threads that spin long while they wait all but stop the model on a busy computer.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    import xllamacpp

    settings = xllamacpp.CommonParams()
    settings.model.path, settings.model_alias = str(file), {"levelwise"}
    settings.n_ctx, settings.cache_ram_mib = _CONTEXT_TOKENS, _PROMPT_CACHE_MEGABYTES
    settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = thread_count()
    settings.n_gpu_layers, settings.n_ubatch = 0, _BATCH_TOKENS
    # Mapped weights would stay in memory beside the copy that is packed for the processor.
    settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    settings.warmup = settings.fit_params = False
    settings.verbosity = 0
    settings.api_keys = [key]
    settings.ui = settings.endpoint_slots = False
    settings.n_threads_http = 1
    return xllamacpp.Server(settings)
