"""Which models are on this computer, and fetching the others."""

from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel

from levelwise.languages import all_languages, language_called
from levelwise.languages.requests import LanguageCode
from levelwise.models import cache
from levelwise.models.choice import needed_for
from levelwise.web.jobs import Job, Report
from levelwise.web.routes.jobs import Choice, Run

router = APIRouter(tags=["models"])


class DownloadRequest(BaseModel):
    lang: LanguageCode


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


@router.get("/models")
def models(choice: Choice) -> Models:
    """Which models are on this computer, and how far a download has got."""
    needs = {language.code: needed_for(language, choice) for language in all_languages()}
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


@router.post("/download", response_model=Models)
@router.post("/jobs/download", response_model=Report, status_code=202)
async def download(request: DownloadRequest, run: Run, choice: Choice) -> Models | Report:
    """Fetch the models that a language needs."""

    def work(job: Job) -> Models:
        needed = needed_for(language_called(request.lang), choice)
        for done, model in enumerate(needed):
            job.progress(done, len(needed))
            cache.fetch(model, pulse=partial(job.progress, done, len(needed)))
        return models(choice)

    return await run(work)
