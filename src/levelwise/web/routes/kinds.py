"""The kinds of task. This is all that the page knows of them."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from levelwise.core.shapes import Shape
from levelwise.tasks.kind import Source
from levelwise.tasks.kinds import KINDS

router = APIRouter(tags=["making"])


class ListedKind(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)

    name: str
    """As `exercises` and `part` take it."""
    label: str
    noun: str
    heading: str
    instruction: str
    shape: Shape
    fields: list[str]
    """Of a saved item."""
    made_from: Source
    usual: int
    most: int


@router.get("/kinds")
async def list_kinds() -> list[ListedKind]:
    """In the order in which they are printed."""
    return list(map(ListedKind.model_validate, KINDS.values()))
