"""What the page asks about a text while it is edited. None of it needs a model."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from levelwise.core.fields import GivenText
from levelwise.languages.grading.profile import build_profile
from levelwise.languages.requests import Level, ProfileRequest
from levelwise.languages.text import Text
from levelwise.tasks.locating import Locator, Place
from levelwise.web import lanes
from levelwise.web.routes.files import Words
from levelwise.worksheet.correcting import corrected
from levelwise.worksheet.form import Worksheet
from levelwise.worksheet.requests import WorksheetRequest
from levelwise.worksheet.vocabulary import find_targets, text_of

router = APIRouter(tags=["texts"])

Wording = Annotated[str, Field(max_length=2000)]


class CorrectionRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    worksheet: Worksheet
    text: GivenText
    word_list: dict[str, Level] | None = None
    anyway: bool = False
    """Take the text however little it is like the worksheet's."""


class Correction(BaseModel):
    worksheet: Worksheet | None


class PlaceRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    text: GivenText
    wording: Wording
    """A question or a statement."""
    answer: Wording = ""
    near: int = 0
    """An offset, which decides between uses of the answer that fit equally well."""


@router.post("/correct")
async def correct_text(request: CorrectionRequest) -> Correction:
    """The worksheet with a corrected text, or null if it is another text altogether."""

    def work() -> Worksheet | None:
        sheet = corrected(request.worksheet, request.text, anyway=request.anyway)
        if not sheet or (not sheet.text_level and request.worksheet.text):
            return sheet
        asked = ProfileRequest.parse(text=sheet.text, lang=sheet.lang, word_list=request.word_list)
        return sheet.model_copy(update={"text_level": build_profile(asked).level})

    return Correction(worksheet=await lanes.for_text(len(request.text)).run(work))


@router.post("/locate")
async def locate_item(request: PlaceRequest) -> Place:
    """The answer, evidence and paragraph of a question or a statement."""
    return await lanes.for_text(len(request.text)).run(
        lambda: Locator(Text(request.text)).locate(request.wording, request.answer, request.near)
    )


@router.post("/words")
async def words_to_teach(request: WorksheetRequest) -> Words:
    """The words that this request's worksheet would teach."""
    targets = await lanes.BULK.run(lambda: find_targets(request, text_of(request)))
    return Words(words=[target.word for target in targets])
