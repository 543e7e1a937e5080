"""The token that keeps saved work from the computer's other accounts."""

import os
import secrets
from contextlib import suppress

import regex
from filelock import FileLock

from levelwise.core.errors import InputError
from levelwise.core.writing import write_file
from levelwise.store.folders import private_folder
from levelwise.web.guard import Access, is_loopback

_VARIABLE = "LEVELWISE_TOKEN"
_TOKEN = regex.compile(r"[A-Za-z0-9_-]{16,}")


def access_for(host: str) -> Access:
    if chosen := os.environ.get(_VARIABLE):
        if not _TOKEN.fullmatch(chosen):
            raise InputError(f"{_VARIABLE} must be 16 or more letters, digits, - and _.")
        return Access(chosen, host, guards_all=True)
    if is_loopback(host):
        return Access(_kept_token(), host)
    # This one crosses the network and is given to colleagues, so it lasts for one run.
    return Access(_new_token(), host, guards_all=True)


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def _kept_token() -> str:
    """The same at every start, so that bookmarks and open tabs outlast a restart."""
    token = _new_token()
    # Without a data folder, the first save says what is wrong with it.
    with suppress(OSError, InputError):
        path = private_folder("server") / "token"
        with FileLock(path.with_suffix(".lock")):
            kept = path.read_text("ascii", "replace").strip() if path.is_file() else ""
            if _TOKEN.fullmatch(kept):
                return kept
            write_file(path, token, private=True)
    return token
