"""The lemmas and parts of speech that a form can have."""

from functools import lru_cache

import lemminflect


@lru_cache(maxsize=200_000)
def readings(form: str) -> dict[str, tuple[str, ...]]:
    """The lemmas of a lower-case form, by part of speech."""
    found: dict[str, tuple[str, ...]] = lemminflect.getAllLemmas(form)
    return found
