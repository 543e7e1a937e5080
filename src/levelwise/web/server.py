"""Listening on an address, and saying which."""

import os
import secrets
import socket
from collections.abc import Callable

import regex
import uvicorn

from levelwise.core.errors import InputError, quote
from levelwise.web.app import create_app
from levelwise.web.guard import Access, is_loopback

USUAL_PORT = 8765
_TOKEN_VARIABLE = "LEVELWISE_TOKEN"


def serve(host: str, port: int | None, announce: Callable[[str], None]) -> None:
    access = Access(host, token_for(host))
    with _listen(host, port) as listener:
        # Or each body waits some 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        name = socket.gethostname() if host in ("0.0.0.0", "::") else host
        address = f"[{name}]" if ":" in name else name
        query = f"?token={access.token}" if access.token else ""
        # No access log: it would hold the token.
        config = uvicorn.Config(
            create_app(access),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        announce(f"http://{address}:{listener.getsockname()[1]}/{query}")
        uvicorn.Server(config).run([listener])


def token_for(host: str) -> str | None:
    if not (token := os.environ.get(_TOKEN_VARIABLE)):
        return None if is_loopback(host) else secrets.token_urlsafe(24)
    if not regex.fullmatch(r"[A-Za-z0-9_-]{16,}", token):
        raise InputError(f"{_TOKEN_VARIABLE} must be 16 or more letters, digits, - and _.")
    return token


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port named, the usual one or else any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError) as error:
        if port is None:
            return _listen(host, 0)
        raise InputError(
            f"Cannot listen on {quote(host)}, port {port}: {error}. Name another --port or --host."
        ) from None
