"""Saved worksheets."""

from datetime import UTC, datetime

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from levelwise.core.worksheet import Worksheet
from levelwise.store.worksheets import SHELF, open_worksheet, save_worksheet, title_of
from levelwise.web import lanes
from levelwise.web.routes.saving import Key, Revision
from levelwise.worksheet.export import render

router = APIRouter(prefix="/worksheets", tags=["saved worksheets"])
# The exported page's own policy names its one script. Here it also has an origin of its own.
_PREVIEW_POLICY = "sandbox allow-scripts; frame-ancestors 'self'"


class Listed(BaseModel):
    key: str
    title: str
    modified: datetime


class Saved(BaseModel):
    revision: str


class Opened(Saved):
    worksheet: Worksheet


@router.get("")
def list_worksheets() -> list[Listed]:
    return [
        Listed(
            key=kept.key, title=title_of(kept), modified=datetime.fromtimestamp(kept.modified, UTC)
        )
        for kept in SHELF.all()
    ]


@router.get("/{key}")
def get_worksheet(key: Key) -> Opened:
    kept = SHELF.read(key)
    return Opened(revision=kept.revision, worksheet=open_worksheet(kept))


@router.put("/{key}")
def put_worksheet(key: Key, worksheet: Worksheet, revision: Revision) -> Saved:
    """It is on the disk when this returns. 412 means that someone else has saved since."""
    return Saved(revision=save_worksheet(key, worksheet, revision))


@router.delete("/{key}", status_code=204)
def delete_worksheet(key: Key) -> None:
    SHELF.remove(key)


@router.get("/{key}/preview", response_class=HTMLResponse)
async def preview_worksheet(key: Key) -> HTMLResponse:
    content, _ = await lanes.BULK.run(
        lambda: render(open_worksheet(SHELF.read(key)), "html", "a4", pupils=True, key=False)
    )
    return HTMLResponse(content, headers={"Content-Security-Policy": _PREVIEW_POLICY})
