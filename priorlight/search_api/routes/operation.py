"""What an operator watches and repairs."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from priorlight.enrich.pipeline import versions
from priorlight.search_api import metrics
from priorlight.search_api.context import Context
from priorlight.search_api.keys import WRITES
from priorlight.search_api.routes.jobs import JobAnswer
from priorlight.store.jobs import Job
from priorlight.store.patents import stale
from priorlight.store.vectors import Verification

router = APIRouter(tags=["operation"])


class Status(BaseModel):
    documents: int
    stale_documents: int
    index_bytes: int
    has_workers: bool
    queued_batches: int
    unfinished_jobs: list[JobAnswer]
    stages: dict[str, str]


@router.get("/health")
def health(context: Context) -> dict[str, str]:
    """200 once the service can search and ingest, else 503 naming the part that is down."""
    context.store.patents.count()
    context.runner.tickets.require_workers()
    return {"status": "ok"}


@router.get("/v1/status")
def status(context: Context) -> Status:
    store, tickets = context.store, context.runner.tickets
    return Status(
        documents=store.patents.count(),
        stale_documents=store.patents.count(stale(versions())),
        index_bytes=store.patents.size_on_disk(),
        has_workers=tickets.has_workers(),
        queued_batches=tickets.queue_length(),
        unfinished_jobs=[
            JobAnswer.of(job) for state in ("running", "queued") for job in store.jobs.latest(1000, state=state)
        ],
        stages=versions(),
    )


@router.get("/metrics", response_class=Response)
def prometheus(context: Context) -> Response:
    now = status(context)
    metrics.DOCUMENTS.set(now.documents)
    metrics.STALE.set(now.stale_documents)
    metrics.JOBS.set(len(now.unfinished_jobs))
    metrics.QUEUE.set(now.queued_batches)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.post("/v1/verify", dependencies=WRITES)
def verify(context: Context, repair: bool = False) -> Verification:
    """Compare this server's FAISS index with the engine."""
    return context.vectors.verify(repair)


@router.post("/v1/reindex", status_code=202, dependencies=WRITES)
def reindex(context: Context) -> JobAnswer:
    """Enrich every document again into a new index, and switch to it. Search stays up; writes wait."""
    return JobAnswer.of(context.runner.submit(Job("reindex")))
