"""Profiles, questions, sentences and worksheets."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from levelwise.core.results import Profile, Questions, Sentences
from levelwise.languages.grading.profile import build_profile
from levelwise.languages.requests import ProfileRequest, SentenceRequest
from levelwise.questions.job import build_questions
from levelwise.questions.request import QuestionRequest
from levelwise.sentences.job import build_sentences
from levelwise.web import lanes
from levelwise.web.jobs import Job, Report
from levelwise.web.routes.jobs import Choice, Run
from levelwise.worksheet.checking import check_item
from levelwise.worksheet.form import AnyItem, Worksheet
from levelwise.worksheet.job import build_worksheet
from levelwise.worksheet.replacing import replace_item
from levelwise.worksheet.requests import ItemRequest, WorksheetRequest

router = APIRouter(tags=["making"])


class Warnings(BaseModel):
    warnings: list[str]


class Replacement(BaseModel):
    item: AnyItem | None


@router.post("/profile", response_model=Profile)
async def profile(request: ProfileRequest) -> Response:
    """The level of every word in a text, and of the text. It needs no download."""
    size = len(request.text) + len(request.word_list or ()) + len(request.known or ())
    content = await lanes.for_text(size).run(lambda: build_profile(request).model_dump_json())
    return Response(content, media_type="application/json")


@router.post("/questions", response_model=Questions)
@router.post("/jobs/questions", response_model=Report, status_code=202)
async def questions(request: QuestionRequest, run: Run, choice: Choice) -> Questions | Report:
    """Checked comprehension questions about an English text."""

    def work(job: Job) -> Questions:
        return build_questions(
            request, job.progress, show=lambda made: job.show({"questions": made}), choice=choice
        )

    return await run(work)


@router.post("/sentences", response_model=Sentences)
@router.post("/jobs/sentences", response_model=Report, status_code=202)
async def sentences(request: SentenceRequest, run: Run, choice: Choice) -> Sentences | Report:
    """Checked example sentences that use the keywords, within a level."""
    return await run(lambda job: build_sentences(request, job.progress, choice=choice))


@router.post("/worksheet", response_model=Worksheet)
@router.post("/jobs/worksheet", response_model=Report, status_code=202)
async def worksheet(request: WorksheetRequest, run: Run, choice: Choice) -> Worksheet | Report:
    """A lesson from a text, from words, or from both."""
    return await run(lambda job: build_worksheet(request, job.progress, job.show, choice=choice))


@router.post("/check", response_model=Warnings)
@router.post("/jobs/check", response_model=Report, status_code=202)
async def check(request: ItemRequest, run: Run, choice: Choice) -> Warnings | Report:
    """What the checks hold against one item of a worksheet."""
    return await run(lambda job: Warnings(warnings=check_item(request, choice=choice)))


@router.post("/replace", response_model=Replacement)
@router.post("/jobs/replace", response_model=Report, status_code=202)
async def replace(request: ItemRequest, run: Run, choice: Choice) -> Replacement | Report:
    """Another item for the place of one, or null if none passes the checks."""
    return await run(
        lambda job: Replacement(item=replace_item(request, job.progress, choice=choice))
    )
