"""llama.cpp's server, inside this process."""

import os
import secrets
from pathlib import Path
from typing import Any

import httpx2

from levelwise.models.hardware import thread_count

_CONTEXT_TOKENS, _BATCH_TOKENS = 2304, 128
# For prompts that were set aside: about 2,700 tokens of the built-in model's.
_PROMPT_CACHE_MEGABYTES = 192
_WITHOUT_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}


class LlamaCpp:
    """A request that fails gives a reply with an `error`."""

    def __init__(self, file: Path, state_folder: Path) -> None:
        # Threads that spin long while they wait all but stop the model on a busy computer.
        os.environ.setdefault("GOMP_SPINCOUNT", "3000")
        import xllamacpp

        # The library always listens on a loopback port, so that needs a key which only we hold.
        key = secrets.token_urlsafe(32)
        settings = xllamacpp.CommonParams()
        settings.model.path, settings.model_alias = str(file), {"levelwise"}
        settings.n_ctx, settings.cache_ram_mib = _CONTEXT_TOKENS, _PROMPT_CACHE_MEGABYTES
        settings.slot_save_path = f"{state_folder}{os.sep}"
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = thread_count()
        settings.n_gpu_layers, settings.n_ubatch = 0, _BATCH_TOKENS
        # Mapped weights would stay in memory beside the copy that is packed for the processor.
        settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        # On a processor, flash attention is the slower way for a few tokens after a long opening.
        settings.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        settings.warmup = settings.fit_params = False
        settings.verbosity = 0
        settings.api_keys = [key]
        settings.ui = settings.endpoint_slots = False
        settings.n_threads_http = 1

        self.state_folder, status = state_folder, file.stat()
        self.identity = repr(
            (
                xllamacpp.__version__,
                int(settings.flash_attn_type),
                file,
                status.st_size,
                status.st_mtime_ns,
            )
        )
        """A state that was saved under another is of no use."""
        self._server = xllamacpp.Server(settings)
        self.client = httpx2.Client(
            base_url=self._server.listening_address,
            headers={"Authorization": f"Bearer {key}", "Connection": "close"},
            timeout=None,
            trust_env=False,
        )

    def chat(self, **body: object) -> Any:
        return self._server.handle_chat_completions({**body, **_WITHOUT_THINKING})

    def read(self, prompt: str) -> Any:
        """Afresh, and without writing anything."""
        return self._post("completion", prompt=prompt, n_predict=0, cache_prompt=False)

    def laid_out(self, messages: object) -> str:
        """By the model's chat template."""
        reply = self._post("apply-template", messages=messages, **_WITHOUT_THINKING)
        return str(reply.get("prompt", ""))

    def pieces(self, text: str) -> Any:
        return self._post("tokenize", content=text, with_pieces=True)["tokens"]

    def set_aside(self) -> None:
        """Moves what was last read to the prompt cache, where the next request then looks.

        Left alone, the server does neither unless the two prompts have little in common.
        """
        self._post("completion", prompt="", n_predict=0)
        self.forget()

    def forget(self) -> None:
        self._post("slots/0?action=erase")

    def save(self, name: str) -> Any:
        return self._post("slots/0?action=save", filename=name)

    def restore(self, name: str) -> Any:
        return self._post("slots/0?action=restore", filename=name)

    def _post(self, route: str, **body: object) -> Any:
        return self.client.post(route, json=body).json()
