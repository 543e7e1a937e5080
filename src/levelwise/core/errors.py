"""The errors that levelwise raises. Each message names the value, the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager


class LevelwiseError(Exception):
    """Any failure that levelwise can explain."""


class InputError(LevelwiseError, ValueError):
    """A text, file or argument that cannot be used."""

    def __init__(self, message: str = "", field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        """The request's field that is at fault, where one is."""


class ModelError(LevelwiseError):
    """A model that cannot be downloaded, converted or loaded."""


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """An `InputError` from within is about this field, unless it names another."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise


def quote(value: object, longest: int = 60) -> str:
    """Show a user's value in a message: escaped, and short enough to read."""
    shown = repr(value)
    return shown if len(shown) <= longest else shown[: longest - 2] + "…" + shown[-1]
