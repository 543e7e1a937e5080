"""A user's own OpenAI-compatible server, as a writer of lines of text."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from json import JSONDecodeError
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from urllib.parse import urlsplit

import regex

from levelwise.core.errors import InputError, ModelError
from levelwise.runtime.download import notify
from levelwise.runtime.pooling import pooled

if TYPE_CHECKING:
    from openai import OpenAI

# Not OPENAI_API_KEY: that one would go to whichever server is named.
KEY_VARIABLE = "LEVELWISE_API_KEY"
TIMEOUT_VARIABLE = "LEVELWISE_SERVER_TIMEOUT"
TOKENS_VARIABLE = "LEVELWISE_SERVER_TOKENS"
_RETRIES = 3
_AT_ONCE = 4
_OPENING = 24  # in characters
_LONGEST_LINE = 400
_THINKING = regex.compile(r"(?s)<think>.*?(?:</think>|\Z)")
_DECORATION = regex.compile(
    r"\A(?:[-•]\s|\d{1,2}[.)、](?!\d)|(?i:question|sentence|example) ?\d*:)|[*`\p{C}]"
)
_QUOTED = regex.compile(r'["“]([^"“”]*)["”]')


class Server(NamedTuple):
    url: str
    model: str | None

    @classmethod
    def at(cls, url: str, model: str | None) -> Self:
        try:
            parts = urlsplit(url.strip())
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_address = False
        # The address is not repeated here, since it may hold a password.
        if not is_address or "@" in parts.netloc or parts.query or parts.fragment:
            raise InputError(
                "The server's address cannot be used. Write it as http://localhost:8080/v1, "
                f"and put any key in the environment variable {KEY_VARIABLE}."
            )
        return cls(parts._replace(path=parts.path.rstrip("/") or "/v1").geturl(), model)

    @property
    def signature(self) -> str:
        return f"{_model_name(self)} at {urlsplit(self.url).netloc}"


class Conversation:
    def __init__(self, server: Server, task: str, seed: int) -> None:
        self._server, self._task, self._seed = server, task, seed
        self._last: list[str] = []

    def next_lines(self, faults: Sequence[tuple[str, str]]) -> list[str]:
        """`faults` are those of the last lines, each with its reason."""
        messages = [{"role": "user", "content": self._task}]
        if self._last:
            reasons = "".join(f'"{text}" was rejected: {reason}.\n' for text, reason in faults)
            messages += [
                {"role": "assistant", "content": "\n".join(self._last)},
                {"role": "user", "content": f"{reasons}Write new ones, by the same rules."},
            ]
        self._seed += 1
        [reply] = pooled(self._server, self._complete_all, [(messages, self._seed)])
        lines = _lines(reply)
        # A small model copies what it is shown, rejected or not, and then only a fresh start helps.
        self._last = [] if _openings(lines) <= _openings(self._last) else lines
        return lines

    def _complete_all(self, asked: list[tuple[Any, int]]) -> list[str]:
        complete = partial(
            _complete, self._server, _client(self._server), _model_name(self._server)
        )
        with ThreadPoolExecutor(_AT_ONCE) as threads:
            return list(threads.map(complete, *zip(*asked, strict=True)))


def _complete(server: Server, client: "OpenAI", model: str, messages: Any, seed: int) -> str:
    """An empty, refused or malformed reply is a round without proposals."""
    most_tokens = ceil(_number(TOKENS_VARIABLE, "1024", "tokens"))
    with _explained(server):
        try:
            reply = client.chat.completions.create(
                model=model,
                messages=messages,
                max_completion_tokens=most_tokens,
                seed=seed,
            )
            choice = reply.choices[0]
            text = _THINKING.sub("", choice.message.content or "")
        except (AttributeError, IndexError, TypeError, ValueError):
            notify(f"The reply from {server.url} is not a chat completion.")
            return ""
    if not text.strip():
        notify(f"The reply from {server.url} is empty.")
    is_cut_off = choice.finish_reason in ("length", "content_filter")
    return str(text.rpartition("\n")[0] if is_cut_off else text)


def _lines(reply: str) -> list[str]:
    bare = (
        " ".join(_DECORATION.sub("", " ".join(line.split())).split()) for line in reply.split("\n")
    )
    unquoted = (quoted[1] if (quoted := _QUOTED.fullmatch(line)) else line for line in bare)
    return [line for line in unquoted if 0 < len(line) <= _LONGEST_LINE and line[-1] not in ":："]


def _openings(lines: Sequence[str]) -> set[str]:
    return {line[:_OPENING] for line in lines}


def _number(variable: str, default: str, unit: str) -> float:
    value = os.environ.get(variable, default)
    if not regex.fullmatch(r"(?=.*[1-9])[0-9]{1,5}(?:\.[0-9]+)?", value):
        raise InputError(f"{variable} is {value!r}. Set it to a number of {unit}.")
    return float(value)


@cache
def _client(server: Server) -> "OpenAI":
    """It waits and tries again after a time-out, a 429 or a 5xx, as `Retry-After` asks."""
    from openai import OpenAI

    seconds = _number(TIMEOUT_VARIABLE, "120", "seconds")
    key = os.environ.get(KEY_VARIABLE, "").strip() or "none"
    if not regex.fullmatch(r"[!-~]+", key):
        raise InputError(f"{KEY_VARIABLE} holds a space or a stray character. Copy the key again.")
    notify(
        f"Your text and keywords are sent to {server.url}. "
        "They leave this computer, unless the server runs on it."
    )
    return OpenAI(base_url=server.url, api_key=key, timeout=seconds, max_retries=_RETRIES)


@cache
def _model_name(server: Server) -> str:
    if server.model:
        return server.model
    with _explained(server):
        try:
            names = [str(model.id) for model in _client(server).models.list().data]
        except (AttributeError, TypeError, JSONDecodeError):
            names = []
    if len(names) != 1:
        raise InputError(
            f"{server.url} offers {len(names)} models. Name one with --model: {names[:10]}"
        )
    return names[0]


@contextmanager
def _explained(server: Server) -> Iterator[None]:
    """What a server says of an error may quote the key, so none of it is passed on."""
    import openai

    remedies = {
        401: f"Put its key in the environment variable {KEY_VARIABLE}.",
        403: f"Check the key in the environment variable {KEY_VARIABLE}.",
        404: "Check the address, which mostly ends in /v1, and the model's name.",
        429: "It is busy, or the quota is used up. Try again later.",
    }
    try:
        yield
    except openai.APITimeoutError:
        remedy = f"Set {TIMEOUT_VARIABLE} to more seconds."
        raise ModelError(f"{server.url} did not answer in time. {remedy}") from None
    except openai.APIConnectionError:
        raise ModelError(f"Cannot reach {server.url}. Check that it is running.") from None
    except openai.APIStatusError as error:
        remedy = remedies.get(error.status_code, "Its own log says why.")
        raise ModelError(f"{server.url} answered {error.status_code}. {remedy}") from None
