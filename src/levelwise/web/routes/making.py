"""Profiles, questions, sentences and worksheets."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from levelwise.core.errors import LevelwiseError
from levelwise.core.requests import ProfileRequest, QuestionRequest, SentenceRequest
from levelwise.core.results import Profile, Questions, Sentences
from levelwise.core.scales import LANGUAGES, Language
from levelwise.core.worksheet import Item, Worksheet
from levelwise.core.worksheet_requests import ItemRequest, WorksheetRequest
from levelwise.languages.grading.profile import build_profile
from levelwise.models import cache
from levelwise.models.choice import WriterChoice, needed_for
from levelwise.questions.job import build_questions
from levelwise.sentences.job import build_sentences
from levelwise.web import lanes
from levelwise.web.jobs import JOBS, Job, Report
from levelwise.worksheet.job import build_worksheet
from levelwise.worksheet.revising import check_item, replace_item

router = APIRouter(tags=["making"])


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
    prepared_percent: int
    ready: bool


class Models(BaseModel):
    models: list[ModelState]
    is_upgrade: bool


def _choice(connection: Request) -> WriterChoice:
    """It is made when the server starts: no request names a model or a server."""
    choice: WriterChoice = connection.app.state.choice
    return choice


@router.post("/profile", response_model=Profile)
async def profile(request: ProfileRequest) -> Response:
    """The level of every word in a text, and of the text. It needs no download."""
    size = len(request.text) + len(request.word_list or ()) + len(request.known or ())
    content = await lanes.for_text(size).run(lambda: build_profile(request).model_dump_json())
    return Response(content, media_type="application/json")


@router.get("/models")
def models(choice: Annotated[WriterChoice, Depends(_choice)]) -> Models:
    """Which models are on this computer, and how far a download has got."""
    needs = {language: needed_for(language, choice) for language in LANGUAGES}
    states = [
        ModelState(
            name=model.name,
            purpose=model.purpose,
            languages=[language for language, needed in needs.items() if model in needed],
            megabytes=model.download_megabytes,
            downloaded_megabytes=cache.downloaded_megabytes(model),
            prepared_percent=cache.prepared_percent(model),
            ready=cache.is_cached(model),
        )
        for model in dict.fromkeys(model for needed in needs.values() for model in needed)
    ]
    return Models(models=states, is_upgrade=bool(cache.superseded()))


def _questions(request: QuestionRequest, job: Job, choice: WriterChoice) -> Questions:
    """Checked comprehension questions about an English text."""
    return build_questions(
        request, job.progress, show=lambda made: job.show({"questions": made}), choice=choice
    )


def _sentences(request: SentenceRequest, job: Job, choice: WriterChoice) -> Sentences:
    """Checked example sentences that use the keywords, within a level."""
    return build_sentences(request, job.progress, choice=choice)


def _worksheet(request: WorksheetRequest, job: Job, choice: WriterChoice) -> Worksheet:
    """A lesson from a text, from words, or from both."""
    return build_worksheet(request, job.progress, job.show, choice=choice)


def _check(request: ItemRequest, job: Job, choice: WriterChoice) -> Warnings:
    """What the checks hold against one item of a worksheet."""
    return Warnings(warnings=check_item(request, choice=choice))


def _replace(request: ItemRequest, job: Job, choice: WriterChoice) -> Replacement:
    """Another item for the place of one, or null if none passes the checks."""
    return Replacement(item=replace_item(request, job.progress, choice=choice))


def _download(request: DownloadRequest, job: Job, choice: WriterChoice) -> Models:
    """Fetch the models that a language needs."""
    needed = needed_for(request.lang, choice)
    for done, model in enumerate(needed):
        job.progress(done, len(needed))
        cache.fetch(model, pulse=partial(job.progress, done, len(needed)))
    return models(choice)


def _add_routes(work: Callable[[Any, Job, WriterChoice], BaseModel]) -> None:
    """One route that waits for the result, and one under /jobs that does not."""
    name, types = work.__name__.lstrip("_"), work.__annotations__

    def begin(request: BaseModel, connection: Request) -> Job:
        choice, has_token = _choice(connection), connection.state.has_token
        return JOBS.add(Job(lambda job: work(request, job, choice), needs_token=has_token))

    async def start(request: BaseModel, connection: Request) -> Report:
        return begin(request, connection).report()

    async def wait(request: BaseModel, connection: Request) -> BaseModel:
        job = begin(request, connection)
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
async def watch_job(job_id: str, connection: Request) -> Report:
    return JOBS.find(job_id, has_token=connection.state.has_token).report()


@router.delete("/jobs/{job_id}")
async def cancel_job(job_id: str, connection: Request) -> Report:
    """What has passed so far stays in the report."""
    job = JOBS.find(job_id, has_token=connection.state.has_token)
    job.cancel()
    return job.report()
