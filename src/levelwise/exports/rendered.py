"""What each format's `render` returns."""

from typing import NamedTuple


class Rendered(NamedTuple):
    content: bytes
    omissions: list[str]
    """What the format could not hold."""
