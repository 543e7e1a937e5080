"""The prompts' fixed openings, which the model reads once and for all.

Reading one takes many seconds, and restoring its keys and values from a file a few hundredths.
Only our own words go to the disk. A user's text stays in the engine's prompt cache, in memory.
"""

import atexit
import hashlib
import secrets
import shutil
import tempfile
import zlib
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from levelwise.models.cache.folders import openings_folder, saved_openings
from levelwise.models.language_model.llama_cpp import LlamaCpp
from levelwise.models.language_model.prompts import opening_of
from levelwise.models.language_model.protocol import Message

# What the prompt cache can be relied on to hold. It drops the oldest prompts, opening and all.
_TOKENS_SET_ASIDE = 2500
# In characters. Two asks that begin alike for this long are about the same text.
_SAME_TEXT = 60
# In characters past the opening. Less than this is soon read again.
_WORTH_KEEPING = 170
_MOST_BYTES = 1_000_000_000
_END = "END-OF-THE-OPENING"


class Openings:
    def __init__(self, engine: LlamaCpp) -> None:
        self._engine = engine
        self._opening: Sequence[Message] = ()
        self._asked = ""
        self._set_aside: deque[tuple[str, int]] = deque()
        self.tokens = 0
        """Of the last prompt with its reply. The caller sets it."""

    def turn_to(self, messages: Sequence[Message]) -> None:
        """Put as much of this prompt as was ever read where the engine will find it."""
        opening, asked = opening_of(messages), _joined(messages)
        if opening != self._opening:
            self._leave()
            start = asked[: len(_joined(opening)) + _SAME_TEXT]
            if not any(own.startswith(start) for own, _ in self._set_aside):
                self._load(opening)
        self._opening, self._asked = opening, asked

    def _leave(self) -> None:
        """A prompt that is little more than its opening would crowd a text out of the cache."""
        if len(self._asked) - len(_joined(self._opening)) < _WORTH_KEEPING:
            self._engine.forget()
        else:
            self._engine.set_aside()
            self._set_aside.append((self._asked, self.tokens))
            while sum(tokens for _, tokens in self._set_aside) > _TOKENS_SET_ASIDE:
                self._set_aside.popleft()

    def _load(self, opening: Sequence[Message]) -> None:
        *examples, ask = opening
        marked = [*examples, Message(role="user", content=ask["content"] + _END)]
        text = self._engine.laid_out(marked).partition(_END)[0]
        key = hashlib.sha256(f"{self._engine.identity} {text!r}".encode()).hexdigest()[:32]
        # On a full disk the opening is read, and merely not kept.
        with suppress(OSError):
            if not self._restore(key):
                self._read_and_save(text, key)

    def _restore(self, key: str) -> bool:
        """llama.cpp would take damaged numbers as they come, so the name holds a checksum."""
        for file in self._engine.state_folder.glob(f"{key}-*"):
            if file.name == _name(key, file):
                return "error" not in self._engine.restore(file.name)
        return False

    def _read_and_save(self, text: str, key: str) -> None:
        # After an error the engine may still hold a user's text.
        if "error" in self._engine.read(text):
            return
        new = self._engine.state_folder / f"{key}-{secrets.token_hex(8)}.kv"
        try:
            if self._engine.save(new.name).get("n_written") == new.stat().st_size:
                new.replace(new.with_name(_name(key, new)))
        finally:
            new.unlink(missing_ok=True)
        _delete_the_oldest()


def writable_folder() -> Path:
    """The cache's. Where that is read-only, one that lasts as long as the process."""
    with suppress(OSError):
        openings_folder().mkdir(parents=True, exist_ok=True)
        (trial := openings_folder() / f"{secrets.token_hex(8)}.kv").touch()
        trial.unlink()
        return openings_folder()
    atexit.register(shutil.rmtree, folder := tempfile.mkdtemp(), ignore_errors=True)
    return Path(folder)


def _joined(messages: Sequence[Message]) -> str:
    return "\n".join(message["content"] for message in messages)


def _name(key: str, file: Path) -> str:
    return f"{key}-{zlib.crc32(file.read_bytes()):08x}.kv"


def _delete_the_oldest() -> None:
    """Other models and earlier releases leave theirs behind."""
    total = 0
    for file in sorted(saved_openings(), key=lambda own: -own.stat().st_mtime):
        if (total := total + file.stat().st_size) > _MOST_BYTES:
            file.unlink()
