"""Texts as sentences, words and levels. A language is a package here that has a `LANGUAGE`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from levelwise.languages.protocol import Language

_DEFAULT = "en"


@cache
def all_languages() -> tuple[Language, ...]:
    """The default comes first: a text is in it unless its script or a request says otherwise."""
    packages = (own.name for own in iter_modules(__path__, f"{__name__}.") if own.ispkg)
    found = filter(None, (getattr(import_module(own), "LANGUAGE", None) for own in packages))
    return tuple(sorted(found, key=lambda own: (own.code != _DEFAULT, own.name)))


def language_called(code: str) -> Language:
    return {own.code: own for own in all_languages()}[code]


def in_every_script(text: str) -> list[str]:
    """For a typed answer, whose language is not known."""
    return [own for language in all_languages() for own in language.other_spellings(text)]
