"""Slow work has two addresses: one waits for the result, and the one under `/jobs` does not."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from levelwise.core.errors import LevelwiseError
from levelwise.models.choice import WriterChoice
from levelwise.web.jobs import JOBS, Job, Report

router = APIRouter(tags=["making"])
Made = TypeVar("Made", bound=BaseModel)


def _choice(connection: Request) -> WriterChoice:
    """It is made when the server starts: no request names a model or a server."""
    choice: WriterChoice = connection.app.state.choice
    return choice


class _Runner:
    def __init__(self, connection: Request) -> None:
        self._connection = connection

    async def __call__(self, work: Callable[[Job], Made]) -> Made | Report:
        job = JOBS.add(Job(work, needs_token=self._connection.state.has_token))
        if self._connection.url.path.startswith("/api/jobs/"):
            return job.report()
        outcome = asyncio.wrap_future(job.future)
        while not (await asyncio.wait([outcome], timeout=0.5))[0]:
            if await self._connection.is_disconnected():
                job.cancel()
                outcome.cancel()
        if job.report().state == "cancelled":
            raise LevelwiseError("The job was cancelled.")
        made: Made = outcome.result()
        return made


Choice = Annotated[WriterChoice, Depends(_choice)]
Run = Annotated[_Runner, Depends()]


@router.get("/jobs/{job_id}")
async def watch_job(job_id: str, connection: Request) -> Report:
    return JOBS.find(job_id, has_token=connection.state.has_token).report()


@router.delete("/jobs/{job_id}")
async def cancel_job(job_id: str, connection: Request) -> Report:
    """What has passed so far stays in the report."""
    job = JOBS.find(job_id, has_token=connection.state.has_token)
    job.cancel()
    return job.report()
