"""A GGUF file, run in this process by llama.cpp."""

import os
import secrets
from pathlib import Path
from typing import Any

from levelwise.core.errors import ModelError
from levelwise.runtime.language_model.chat import Body, ChatModel, Reply, read_reply
from levelwise.runtime.threads import thread_count

_CONTEXT_TOKENS = 2048
# For prompts that were read before, so that a job can go back and forth between them.
_PROMPT_CACHE_MEGABYTES = 256


class LocalModel(ChatModel):
    def __init__(self, file: Path, signature: str) -> None:
        super().__init__()
        self.signature = signature
        self._engine = start_engine(file)

    def _complete(self, body: Body) -> Reply:
        completion = self._engine.handle_chat_completions(
            {**body, "chat_template_kwargs": {"enable_thinking": False}}
        )
        if "error" not in completion:
            return read_reply(completion)
        if completion["error"].get("type") == "exceed_context_size_error":
            return Reply("")
        raise ModelError(f"{self.signature} cannot answer: {completion['error'].get('message')}")


def start_engine(file: Path) -> Any:
    # Threads that spin while they wait all but stop the model on a busy computer.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    import xllamacpp

    settings = xllamacpp.CommonParams()
    settings.model.path = str(file)
    settings.n_ctx, settings.cache_ram_mib = _CONTEXT_TOKENS, _PROMPT_CACHE_MEGABYTES
    settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = thread_count()
    settings.n_gpu_layers = 0
    # Mapped weights would stay in memory beside the copy that is packed for the processor.
    settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    settings.warmup = settings.fit_params = False
    settings.verbosity = 0
    # The library always listens on a loopback port. Nobody has this key, not even we.
    settings.api_keys = [secrets.token_urlsafe(32)]
    settings.ui = settings.endpoint_slots = False
    settings.n_threads_http = 1
    return xllamacpp.Server(settings)
