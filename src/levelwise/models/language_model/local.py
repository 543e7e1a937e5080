"""A GGUF file, run in this process."""

import threading
from collections.abc import Collection
from pathlib import Path

from levelwise.core.errors import ModelError
from levelwise.models.language_model.llama_cpp import LlamaCpp
from levelwise.models.language_model.openings import Openings, writable_folder
from levelwise.models.language_model.protocol import Body, LanguageModel, Reply, read_reply


class LocalModel(LanguageModel):
    def __init__(self, file: Path, signature: str) -> None:
        super().__init__()
        self._signature = signature
        self.engine = LlamaCpp(file, writable_folder())
        self._openings = Openings(self.engine)
        self._tokens: dict[str, int | None] = {}
        # Another thread's text must not get between the reading of an opening and its saving.
        self._lock = threading.Lock()

    @property
    def signature(self) -> str:
        return self._signature

    def complete(self, body: Body, banned: Collection[str]) -> Reply:
        with self._lock:
            barred = [[token, False] for token in self._whole_word_tokens(banned)]
            self._openings.turn_to(body["messages"])
            completion = self.engine.chat(**body, logit_bias=barred)
            self._openings.tokens = completion.get("usage", {}).get("total_tokens", 0)
        if "error" not in completion:
            return read_reply(completion)
        if completion["error"].get("type") == "exceed_context_size_error":
            return Reply("")
        raise ModelError(f"{self.signature} cannot answer: {completion['error'].get('message')}")

    def _whole_word_tokens(self, words: Collection[str]) -> list[int]:
        """A word of several tokens is let be: other words need its pieces."""
        if new := sorted(set(words) - self._tokens.keys()):
            pieces = self.engine.pieces("".join(f" {word}" for word in new))
            # A part of a character comes as a list of bytes.
            found = {own["piece"]: own["id"] for own in pieces if isinstance(own["piece"], str)}
            self._tokens |= {word: found.get(f" {word}") for word in new}
        return [token for word in words if (token := self._tokens[word]) is not None]
