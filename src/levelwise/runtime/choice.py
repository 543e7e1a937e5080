"""Whose writer proposes: ours, one that the user trained, or the user's server."""

from pathlib import Path
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.runtime.catalogue import NEEDED_FOR, Model
from levelwise.runtime.server import Server
from levelwise.runtime.trained import digest_of


class WriterChoice(NamedTuple):
    """It is no part of a request, so that no request can name a path or an address."""

    model: Path | None = None
    server: Server | None = None
    untuned: bool = False
    """English sentences from the base model, which the benchmarks set beside the tuned one."""

    @property
    def identity(self) -> str:
        if self.server:
            return self.server.signature
        if self.model:
            return digest_of(self.model)
        return "untuned" if self.untuned else "built in"


BUILT_IN = WriterChoice()


def choose_writer(model: str | Path | None, server: str | None) -> WriterChoice:
    """With a server, `model` is a name that the server knows."""
    if server is not None:
        return WriterChoice(server=Server.at(server, None if model is None else str(model)))
    if model is not None and not Path(model).exists():
        raise InputError(
            f"There is no folder {model}. Name one that `lab train` wrote, or add the server "
            "that knows this model."
        )
    return WriterChoice(model=None if model is None else Path(model))


def needed_for(language: str, choice: WriterChoice) -> tuple[Model, ...]:
    """The models that a worksheet in this language is made with."""
    return NEEDED_FOR[language]
