"""Jobs and the documents that they rejected."""

import time
import uuid
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import quote

from pydantic import TypeAdapter

from priorlight.errors import NotFoundError
from priorlight.patent import Rejection
from priorlight.store.engine import Engine, EngineError, Json

type JobKind = Literal["upload", "source", "refresh", "reindex"]
type JobState = Literal["queued", "running", "done", "failed"]


@dataclass(slots=True)
class Job:
    kind: JobKind
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    state: JobState = "queued"
    files: list[str] = field(default_factory=list)
    """The user's names for the uploaded files."""
    columns: dict[str, str] = field(default_factory=dict)
    """The user's map of a table's columns."""
    source: str | None = None
    """The scheduled source that the files come from."""
    receipts: list[str] = field(default_factory=list)
    """What marks each of a source's files as collected."""
    runner: str | None = None
    """The installation whose disk holds the files. Any may take a job that has none."""
    sequence: int = field(default_factory=time.time_ns)
    """Orders the jobs. A document's own sequence is this plus its position in the job."""
    created: datetime = field(default_factory=lambda: datetime.now(UTC))
    ended: datetime | None = None
    position: int = 0
    """How many documents, from the first on, are settled. An interrupted job goes on from here."""
    indexed: int = 0
    unchanged: int = 0
    rejected_count: int = 0
    progress: float = 0
    seconds_left: float | None = None
    seconds: dict[str, float] = field(default_factory=dict)
    """The workers' time, by step."""
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Rejected:
    """A rejection at its position in a job, with the document's bytes if it had been cut out of its file."""

    position: int
    rejection: Rejection
    content: bytes = b""


_JOB = TypeAdapter(Job)


class Jobs:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._index = engine.index("jobs")
        self._rejections = engine.index("rejections")

    def _path(self, job_id: str) -> str:
        return f"/{self._index}/_doc/{quote(job_id, safe='')}"

    def save(self, job: Job, **conditions: int) -> None:
        """Lists see a job's progress within a second, and a job that is not running at once."""
        refresh = "false" if job.state == "running" else "true"
        body = _JOB.dump_python(job, mode="json")
        self._engine.request("PUT", self._path(job.id), body, require_alias="true", refresh=refresh, **conditions)

    def _stored(self, job_id: str) -> Json:
        try:
            return self._engine.request("GET", self._path(job_id))
        except EngineError as error:
            if error.status == 404:
                raise NotFoundError(f'No job has the id "{job_id}".') from error
            raise

    def get(self, job_id: str) -> Job:
        return _JOB.validate_python(self._stored(job_id)["_source"])

    def _find(self, query: Json, order: str, size: int) -> list[Job]:
        hits = self._engine.search(self._index, {"query": query, "sort": {"sequence": order}, "size": size})
        return [_JOB.validate_python(hit["_source"]) for hit in hits["hits"]["hits"]]

    def latest(self, size: int, **terms: str) -> list[Job]:
        """The newest jobs with these values of `kind`, `state` or `source`."""
        return self._find({"bool": {"filter": [{"term": {key: terms[key]}} for key in terms]}}, "desc", size)

    def claim(self, runner: str) -> Job | None:
        """Marks as running the oldest unfinished job that is this runner's or nobody's."""
        takeable = [{"term": {"runner": runner}}, {"bool": {"must_not": {"exists": {"field": "runner"}}}}]
        query = {"bool": {"filter": [{"terms": {"state": ["queued", "running"]}}, {"bool": {"should": takeable}}]}}
        for listed in self._find(query, "asc", 10):
            stored = self._stored(listed.id)
            job = _JOB.validate_python(stored["_source"])
            if job.state in ("queued", "running") and job.runner in (runner, None):
                job.state, job.runner = "running", runner
                try:
                    self.save(job, if_seq_no=stored["_seq_no"], if_primary_term=stored["_primary_term"])
                except EngineError as error:
                    if error.status == 409:
                        continue
                    raise
                return job
        return None

    def reject(self, job_id: str, rejected: Sequence[Rejected]) -> None:
        actions = [
            (
                {"index": {"_index": self._rejections, "_id": f"{job_id}-{one.position}", "require_alias": True}},
                {
                    "job": job_id,
                    "position": one.position,
                    "source": one.rejection.source,
                    "reason": one.rejection.reason,
                    "content": b64encode(one.content).decode(),
                },
            )
            for one in rejected
        ]
        self._engine.write_all(actions)
        if rejected:
            self._engine.refresh(self._rejections)

    def rejected(self, job_id: str, *, contents: bool = False) -> Iterator[Rejected]:
        left_out = [] if contents else ["content"]
        body = {"query": {"term": {"job": job_id}}, "sort": ["position"], "_source": {"excludes": left_out}}
        for hit in self._engine.scan(self._rejections, body, page=20 if contents else 1000):
            row = hit["_source"]
            yield Rejected(row["position"], Rejection(row["source"], row["reason"]), b64decode(row.get("content", "")))
