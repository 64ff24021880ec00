"""Prometheus metrics. Requests are labelled by their route's pattern, so no query or id is recorded."""

import time
from dataclasses import dataclass

from prometheus_client import Counter, Gauge, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from priorlight.store.jobs import Job

DOCUMENTS = Gauge("priorlight_documents", "Documents in the index")
STALE = Gauge("priorlight_stale_documents", "Documents that wait to be enriched again")
JOBS = Gauge("priorlight_unfinished_jobs", "Jobs queued or running")
QUEUE = Gauge("priorlight_queued_batches", "Batches that no worker has taken yet")
_ENDED = Counter("priorlight_jobs", "Jobs that ended", ["kind", "state"])
_SETTLED = Counter("priorlight_job_documents", "Documents of the jobs that were done", ["result"])
_REQUESTS = Histogram("priorlight_request_seconds", "Time until an answer starts", ["route", "status"])


def count_job(job: Job) -> None:
    _ENDED.labels(job.kind, job.state).inc()
    if job.state == "done":
        for result, count in (("indexed", job.indexed), ("unchanged", job.unchanged), ("rejected", job.rejected_count)):
            _SETTLED.labels(result).inc(count)


@dataclass(frozen=True)
class RequestTimer:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()

        async def timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "none")
                _REQUESTS.labels(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        await self.app(scope, receive, timed)
