"""A class: its level, its word list and the words that it has been taught."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from levelwise.core.errors import InputError, blaming, quote
from levelwise.core.requests import Level
from levelwise.core.scales import LANGUAGES, language_of
from levelwise.levels.word_list import check_scale
from levelwise.store.shelf import ConflictError, Kept, NotFoundError, Shelf

SHELF = Shelf("classes")


class Class(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    format: Literal[1] = 1
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
    level: Level
    word_list: dict[str, Level] | None = Field(default=None, min_length=1)
    """Replaces the built-in levels."""
    taught: list[str] = Field(default=[])
    """They count as known."""

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == name.strip().casefold()

    @model_validator(mode="after")
    def _on_one_scale(self) -> Self:
        name, scale = LANGUAGES[language_of(self.level)]
        with blaming("word_list"):
            check_scale(self.word_list, scale, name)
        return self


class SavedClass(NamedTuple):
    key: str
    revision: str
    own: Class


def saved_classes() -> list[SavedClass]:
    """By name, without those that cannot be opened."""
    found = []
    for kept in SHELF.all():
        with suppress(InputError):
            found.append(_open(kept))
    return sorted(found, key=lambda saved: saved.own.name.casefold())


def find_class(name: str) -> SavedClass:
    classes = saved_classes()
    for saved in classes:
        if saved.own.is_called(name):
            return saved
    # A damaged file may be the one that is meant, and then that is the error to give.
    for kept in SHELF.all():
        _open(kept)
    names = ", ".join(saved.own.name for saved in classes) or "none yet"
    raise NotFoundError(
        f"There is no class {quote(name)} (there are: {names}). "
        "Add it on the page, or with `levelwise classes save`."
    )


def save_class(key: str, own: Class, replaces: str | None) -> SavedClass:
    for other in saved_classes():
        if other.key != key and other.own.is_called(own.name):
            raise InputError(f"There is a class {quote(own.name)} already. Rename one.", "name")
    content = f"{own.model_dump_json(indent=2)}\n".encode()
    return SavedClass(key, SHELF.write(key, content, replaces), own)


def add_taught(key: str, words: Iterable[str]) -> SavedClass:
    new = [word.strip() for word in words if word.strip()]
    while True:
        _, revision, own = _open(SHELF.read(key))
        taught = list(dict.fromkeys([*own.taught, *new]))
        with suppress(ConflictError):
            return save_class(key, own.model_copy(update={"taught": taught}), revision)


def _open(kept: Kept) -> SavedClass:
    try:
        return SavedClass(kept.key, kept.revision, Class.model_validate_json(kept.content))
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"])) or "its JSON"
        raise InputError(
            f"{SHELF.path(kept.key)} is damaged or from a newer levelwise: see {field}."
        ) from None
