"""The user's own OpenAI-compatible server."""

import os
import socket
import time
from collections.abc import Collection
from functools import cached_property
from ipaddress import ip_address
from math import ceil
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

import httpx2
import regex

from levelwise.core.errors import InputError, ModelError
from levelwise.models.language_model.overlapping import waiting
from levelwise.models.language_model.protocol import Body, LanguageModel, Reply, read_reply
from levelwise.models.notices import notify

# Not OPENAI_API_KEY: that one would go to whichever server is named.
KEY_VARIABLE = "LEVELWISE_API_KEY"
TIMEOUT_VARIABLE = "LEVELWISE_SERVER_TIMEOUT"
TOKENS_VARIABLE = "LEVELWISE_SERVER_TOKENS"
_RETRIES, _LONGEST_WAIT = 3, 60
# What is left out, step by step, for a server that refuses a request. Ollama reads only
# `max_tokens`, and OpenAI's reasoning models only `max_completion_tokens`.
_PLAINER = (
    ("max_completion_tokens",),
    ("max_completion_tokens", "grammar"),
    ("max_completion_tokens", "grammar", "logprobs", "top_logprobs"),
    ("max_tokens", "grammar", "logprobs", "top_logprobs", "temperature"),
)
_REMEDIES = {
    401: f"Put its key in the environment variable {KEY_VARIABLE}.",
    403: f"Check the key in the environment variable {KEY_VARIABLE}.",
    404: "Check the address, which mostly ends in /v1, and the model's name.",
    429: "It is busy, or the quota is used up. Try again later.",
}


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
    def is_on_this_computer(self) -> bool:
        host = (urlsplit(self.url).hostname or "").rstrip(".")
        try:
            address = ip_address(host)
        except ValueError:
            return host.rpartition(".")[2] == "localhost" or host == socket.gethostname().lower()
        return address.is_loopback or address.is_unspecified


class RemoteModel(LanguageModel):
    def __init__(self, server: Server) -> None:
        super().__init__()
        self._server, self._plainness = server, 0
        # A model may reason at length before even a word's answer.
        self._most_tokens = ceil(_number(TOKENS_VARIABLE, "1024", "tokens"))
        key = os.environ.get(KEY_VARIABLE, "").strip() or "none"
        if not regex.fullmatch(r"[!-~]+", key):
            raise InputError(
                f"{KEY_VARIABLE} holds a space or a stray character. Copy the key again."
            )
        self._client = httpx2.Client(
            base_url=server.url,
            headers={"Authorization": f"Bearer {key}"},
            timeout=_number(TIMEOUT_VARIABLE, "120", "seconds"),
            # A transport of our own is one that no proxy setting reroutes.
            transport=httpx2.HTTPTransport() if server.is_on_this_computer else None,
        )
        notify(
            f"Your text and keywords are sent to {server.url}. "
            "They leave this computer, unless the server runs on it."
        )

    @property
    def signature(self) -> str:
        return f"{self._name} at {urlsplit(self._server.url).netloc}"

    def complete(self, body: Body, banned: Collection[str]) -> Reply:
        """An empty or malformed reply proposes nothing and agrees with nothing.

        No server takes banned words but as tokens of its own model, which we do not know.
        """
        limits = dict.fromkeys(["max_tokens", "max_completion_tokens"], self._most_tokens)
        body = {**body, **limits, "model": self._name}
        for plainness in range(self._plainness, len(_PLAINER)):
            fields = {name: body[name] for name in body if name not in _PLAINER[plainness]}
            with waiting():
                response = self._send("POST", "chat/completions", fields)
            if response.status_code not in (400, 422):
                break
        self._check(response)
        self._plainness = plainness
        try:
            reply = read_reply(response.json())
        except (AttributeError, LookupError, TypeError, ValueError):
            notify(f"The reply from {self._server.url} is not a chat completion.")
            return Reply("")
        if not reply.text.strip():
            notify(f"The reply from {self._server.url} is empty.")
        return reply

    @cached_property
    def _name(self) -> str:
        if self._server.model:
            return self._server.model
        response = self._check(self._send("GET", "models"))
        try:
            names = [str(model["id"]) for model in response.json()["data"]]
        except (LookupError, TypeError, ValueError):
            names = []
        if len(names) != 1:
            raise InputError(
                f"{self._server.url} offers {len(names)} models. "
                f"Name one with --model: {names[:10]}"
            )
        return names[0]

    def _send(self, method: str, route: str, body: Any = None, tries: int = 0) -> httpx2.Response:
        """Tried again after a time-out, a 429 or a 5xx, as `Retry-After` asks."""
        url, asked_wait = self._server.url, ""
        try:
            response = self._client.request(method, route, json=body)
            if tries == _RETRIES or not (response.status_code == 429 or response.is_server_error):
                return response
            asked_wait = response.headers.get("Retry-After", "")
        except httpx2.TimeoutException:
            if tries == _RETRIES:
                remedy = f"Set {TIMEOUT_VARIABLE} to more seconds."
                raise ModelError(f"{url} did not answer in time. {remedy}") from None
        except httpx2.RequestError:
            if tries == _RETRIES:
                raise ModelError(f"Cannot reach {url}. Check that it is running.") from None
        time.sleep(min(int(asked_wait) if asked_wait.isdecimal() else 2**tries / 2, _LONGEST_WAIT))
        return self._send(method, route, body, tries + 1)

    def _check(self, response: httpx2.Response) -> httpx2.Response:
        """What a server says of an error may quote the key, so none of it is passed on."""
        if not response.is_success:
            remedy = _REMEDIES.get(response.status_code, "Its own log says why.")
            raise ModelError(f"{self._server.url} answered {response.status_code}. {remedy}")
        return response


def _number(variable: str, default: str, unit: str) -> float:
    value = os.environ.get(variable, default)
    if not regex.fullmatch(r"(?=.*[1-9])[0-9]{1,5}(?:\.[0-9]+)?", value):
        raise InputError(f"{variable} is {value!r}. Set it to a number of {unit}.")
    return float(value)
