"""The errors that levelwise raises. Each message names the value, the cause and the remedy."""


class LevelwiseError(Exception):
    """Any failure that levelwise can explain."""


class InputError(LevelwiseError, ValueError):
    """A text, file or argument that cannot be used."""


class ModelError(LevelwiseError):
    """A model that cannot be downloaded, converted or loaded."""


def quote(value: object, longest: int = 60) -> str:
    """Show a user's value in a message: escaped, and short enough to read."""
    shown = repr(value)
    return shown if len(shown) <= longest else shown[: longest - 2] + "…" + shown[-1]
