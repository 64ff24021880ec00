"""Ingestion, and the jobs that do it."""

import shutil
from base64 import b64encode
from datetime import datetime
from itertools import islice
from typing import Annotated

import pydantic_core
from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from priorlight import SAMPLES
from priorlight.errors import NotFoundError
from priorlight.patent import Rejection
from priorlight.search_api.context import Context
from priorlight.search_api.keys import WRITES
from priorlight.search_api.uploads import receive_files
from priorlight.store.jobs import Job, JobKind, JobState
from priorlight.workers.sources.config import Source, read_sources
from priorlight.workers.sources.schedule import queue_source

router = APIRouter(prefix="/v1", tags=["jobs"])

_LISTED_REJECTIONS = 10_000
_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": {"type": "string", "format": "binary", "description": "A file to ingest. The field may repeat."},
        "columns": {"type": "string", "description": 'For tables, a JSON object such as {"id": "Document No."}.'},
    },
}


class JobAnswer(BaseModel):
    id: str
    kind: JobKind
    state: JobState
    files: list[str]
    source: str | None
    created: datetime
    ended: datetime | None
    indexed: int
    unchanged: int
    rejected: list[Rejection] = Field(description=f"The first {_LISTED_REJECTIONS:,}. Empty in a list of jobs.")
    rejected_count: int
    progress: float = Field(description="From 0 to 1.")
    seconds_left: float | None
    seconds: dict[str, float] = Field(description="The workers' processor time, by step.")
    error: str | None = Field(description="Why the job failed, or what it is waiting for.")

    @classmethod
    def of(cls, job: Job, rejected: list[Rejection] | None = None) -> JobAnswer:
        return cls.model_validate(pydantic_core.to_jsonable_python(job) | {"rejected": rejected or []})


@router.post(
    "/ingest",
    status_code=202,
    dependencies=WRITES,
    openapi_extra={"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}},
)
async def ingest(request: Request, context: Context) -> JobAnswer:
    """Store the files, and queue a job that indexes their documents."""
    folder = context.runner.folder(job := Job("upload"))
    try:
        await receive_files(request, job, folder)
        return JobAnswer.of(await run_in_threadpool(context.runner.submit, job))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


@router.post("/samples", status_code=202, dependencies=WRITES)
def ingest_samples(context: Context) -> JobAnswer:
    """Index the built-in sample patents, on which the examples of this page find hits."""
    files = sorted(SAMPLES.iterdir())
    (folder := context.runner.folder(job := Job("upload", files=[file.name for file in files]))).mkdir()
    for number, file in enumerate(files):
        file.copy(folder / str(number))
    return JobAnswer.of(context.runner.submit(job))


@router.get("/jobs")
def list_jobs(
    context: Context, state: JobState | None = None, size: Annotated[int, Query(ge=1, le=1000)] = 50
) -> list[JobAnswer]:
    """The newest jobs."""
    return [JobAnswer.of(job) for job in context.store.jobs.latest(size, **({"state": state} if state else {}))]


@router.get("/jobs/{id}")
def get_job(id: str, context: Context) -> JobAnswer:
    """Once `state` is `done`, every search finds what the job indexed."""
    job = context.store.jobs.get(id)
    rejected = islice(context.store.jobs.rejected(id), min(job.rejected_count, _LISTED_REJECTIONS))
    return JobAnswer.of(job, [one.rejection for one in rejected])


@router.get("/jobs/{id}/rejected", response_class=StreamingResponse)
def download_rejected(id: str, context: Context) -> StreamingResponse:
    """Every rejection as a line of JSON, with the document's own bytes in Base64 as `content`."""
    rows = (
        {"source": one.rejection.source, "reason": one.rejection.reason, "content": b64encode(one.content)}
        for one in context.store.jobs.rejected(context.store.jobs.get(id).id, contents=True)
    )
    return StreamingResponse((pydantic_core.to_json(row) + b"\n" for row in rows), media_type="application/jsonl")


@router.post("/jobs/{id}/cancel", status_code=202, dependencies=WRITES)
def cancel_job(id: str, context: Context) -> JobAnswer:
    """The job ends as `failed` once its running batches are done. What it has indexed stays."""
    context.runner.cancel(job := context.store.jobs.get(id))
    return JobAnswer.of(job)


@router.post("/jobs/{id}/retry", status_code=202, dependencies=WRITES)
def retry_job(id: str, context: Context) -> JobAnswer:
    """Go on with a failed or cancelled job from where it stopped."""
    return JobAnswer.of(context.runner.retry(context.store.jobs.get(id)))


@router.get("/sources", dependencies=WRITES)
def list_sources(context: Context) -> dict[str, Source]:
    """The scheduled sources, by name."""
    return read_sources(context.settings)


@router.post("/sources/{name}/run", status_code=202, dependencies=WRITES)
def run_source(name: str, context: Context) -> JobAnswer:
    """Run a scheduled source now."""
    if name not in read_sources(context.settings):
        raise NotFoundError(f'No source is named "{name}".')
    return JobAnswer.of(queue_source(context.store, name))
