"""Profiles, questions, sentences and worksheets."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from levelwise.core.errors import LevelwiseError
from levelwise.core.requests import ProfileRequest, QuestionRequest, SentenceRequest
from levelwise.core.results import Profile, Questions, Sentences
from levelwise.core.scales import Language
from levelwise.core.worksheet import Item, Worksheet
from levelwise.core.worksheet_requests import ItemRequest, WorksheetRequest
from levelwise.levels.profile import build_profile
from levelwise.questions.job import build_questions
from levelwise.runtime import cache
from levelwise.runtime.catalogue import MODELS, NEEDED_FOR
from levelwise.sentences.job import build_sentences
from levelwise.web import lanes
from levelwise.web.jobs import JOBS, Job, Report
from levelwise.worksheet.job import build_worksheet
from levelwise.worksheet.revising import check_item, replace_item

router = APIRouter(tags=["making"])
_EVERYDAY_CHARACTERS = 30_000


class Warnings(BaseModel):
    warnings: list[str]


class Replacement(BaseModel):
    item: Item | None


class DownloadRequest(BaseModel):
    lang: Language


class ModelState(BaseModel):
    name: str
    purpose: str
    languages: list[str]
    megabytes: int
    downloaded_megabytes: int
    ready: bool


class Models(BaseModel):
    models: list[ModelState]


@router.post("/profile", response_model=Profile)
async def profile(request: ProfileRequest) -> Response:
    """The level of every word in a text, and of the text. It needs no download."""
    size = len(request.text) + len(request.word_list or ()) + len(request.known or ())
    lane = lanes.QUICK if size <= _EVERYDAY_CHARACTERS else lanes.BULK
    content = await lane.run(lambda: build_profile(request).model_dump_json())
    return Response(content, media_type="application/json")


@router.get("/models")
def models() -> Models:
    """Which models are on this computer, and how far a download has got."""
    states = [
        ModelState(
            name=model.name,
            purpose=model.purpose,
            languages=[language for language, needed in NEEDED_FOR.items() if model in needed],
            megabytes=model.download_megabytes,
            downloaded_megabytes=cache.downloaded_megabytes(model),
            ready=cache.is_cached(model),
        )
        for model in MODELS
    ]
    return Models(models=states)


def _questions(request: QuestionRequest, job: Job) -> Questions:
    """Checked comprehension questions about an English text."""
    return build_questions(request, job.progress, show=lambda made: job.show({"questions": made}))


def _sentences(request: SentenceRequest, job: Job) -> Sentences:
    """Checked example sentences that use the keywords, within a level."""
    return build_sentences(request, job.progress)


def _worksheet(request: WorksheetRequest, job: Job) -> Worksheet:
    """A lesson from a text, from words, or from both."""
    return build_worksheet(request, job.progress, job.show)


def _check(request: ItemRequest, job: Job) -> Warnings:
    """What the checks hold against one item of a worksheet."""
    return Warnings(warnings=check_item(request))


def _replace(request: ItemRequest, job: Job) -> Replacement:
    """Another item for the place of one, or null if none passes the checks."""
    return Replacement(item=replace_item(request, job.progress))


def _download(request: DownloadRequest, job: Job) -> Models:
    """Fetch the models that a language needs."""
    for done, model in enumerate(NEEDED_FOR[request.lang]):
        job.progress(done, len(NEEDED_FOR[request.lang]))
        cache.fetch(model)
    return models()


def _add_routes(work: Callable[[Any, Job], BaseModel]) -> None:
    """One route that waits for the result, and one under /jobs that does not."""
    name, types = work.__name__.lstrip("_"), work.__annotations__

    async def start(request: BaseModel) -> Report:
        return JOBS.add(Job(lambda job: work(request, job))).report()

    async def wait(request: BaseModel, connection: Request) -> BaseModel:
        job = JOBS.add(Job(lambda job: work(request, job)))
        outcome = asyncio.wrap_future(job.future)
        while not (await asyncio.wait([outcome], timeout=0.5))[0]:
            if await connection.is_disconnected():
                job.cancel()
                outcome.cancel()
        if job.report().state == "cancelled":
            raise LevelwiseError("The job was cancelled.")
        return outcome.result()

    for route in (start, wait):
        route.__annotations__["request"] = types["request"]
    router.post(f"/{name}", name=name, description=work.__doc__, response_model=types["return"])(
        wait
    )
    router.post(f"/jobs/{name}", name=f"start {name}", status_code=202)(start)


for _work in (_questions, _sentences, _worksheet, _check, _replace, _download):
    _add_routes(_work)


@router.get("/jobs/{job_id}")
async def watch_job(job_id: str) -> Report:
    return JOBS.find(job_id).report()


@router.delete("/jobs/{job_id}")
async def cancel_job(job_id: str) -> Report:
    """What has passed so far stays in the report."""
    JOBS.find(job_id).cancel()
    return JOBS.find(job_id).report()
