"""Saved classes."""

from typing import Self

from fastapi import APIRouter
from pydantic import BaseModel

from levelwise.store.classes import SHELF, Class, SavedClass, add_taught, save_class, saved_classes
from levelwise.web.routes.saving import Key, Revision

router = APIRouter(prefix="/classes", tags=["classes"])


class ListedClass(Class):
    key: str
    revision: str

    @classmethod
    def of(cls, saved: SavedClass) -> Self:
        return cls(key=saved.key, revision=saved.revision, **dict(saved.own))


class TaughtWords(BaseModel):
    words: list[str]


@router.get("")
def list_classes() -> list[ListedClass]:
    return list(map(ListedClass.of, saved_classes()))


@router.put("/{key}")
def put_class(key: Key, own: Class, revision: Revision) -> ListedClass:
    return ListedClass.of(save_class(key, own, revision))


@router.post("/{key}/taught")
def teach_class(key: Key, taught: TaughtWords) -> ListedClass:
    """Add to the words that the class knows."""
    return ListedClass.of(add_taught(key, taught.words))


@router.delete("/{key}", status_code=204)
def delete_class(key: Key) -> None:
    SHELF.remove(key)
