"""Saved worksheets."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from levelwise.exports import render
from levelwise.store.worksheets import SHELF, Summary, open_worksheet, save_worksheet, summarise
from levelwise.web import lanes
from levelwise.web.routes.saving import DeletedKey, Key, Revision
from levelwise.worksheet.form import Worksheet

router = APIRouter(tags=["saved worksheets"])
# The exported page's own policy names its one script. Here it also has an origin of its own.
PREVIEW_POLICY = "sandbox allow-scripts; frame-ancestors 'self'"


class Restored(BaseModel):
    key: str


class Saved(BaseModel):
    revision: str


class Opened(Saved):
    worksheet: Worksheet


@router.get("/worksheets")
def list_worksheets() -> list[Summary]:
    """A file that cannot be opened is listed too, with its `fault`."""
    return list(map(summarise, SHELF.all()))


@router.get("/deleted/worksheets")
def list_deleted_worksheets() -> list[Summary]:
    return list(map(summarise, SHELF.deleted()))


@router.post("/deleted/worksheets/{key}/restore")
def restore_worksheet(key: DeletedKey) -> Restored:
    return Restored(key=SHELF.restore(key))


@router.get("/worksheets/{key}")
def get_worksheet(key: Key) -> Opened:
    kept = SHELF.read(key)
    return Opened(revision=kept.revision, worksheet=open_worksheet(kept))


@router.put("/worksheets/{key}")
def put_worksheet(key: Key, worksheet: Worksheet, revision: Revision) -> Saved:
    """It is on the disk when this returns. 412 means that someone else has saved since."""
    return Saved(revision=save_worksheet(key, worksheet, revision))


@router.delete("/worksheets/{key}", status_code=204)
def delete_worksheet(key: Key) -> None:
    SHELF.remove(key)


@router.get("/worksheets/{key}/preview", response_class=HTMLResponse)
async def preview_worksheet(key: Key) -> HTMLResponse:
    content, _ = await lanes.BULK.run(
        lambda: render(open_worksheet(SHELF.read(key)), "html", "a4", pupils=True, key=True)
    )
    return HTMLResponse(content, headers={"Content-Security-Policy": PREVIEW_POLICY})
