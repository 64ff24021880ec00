"""Runs an installation's jobs, one at a time and oldest first, in a thread of the API process."""

import logging
import shutil
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import batched, islice
from pathlib import Path

from priorlight.enrich.pipeline import versions
from priorlight.errors import ConflictError, NotFoundError, PriorlightError, UnavailableError
from priorlight.settings import Settings
from priorlight.store import indices
from priorlight.store.engine import Json
from priorlight.store.jobs import Job
from priorlight.store.patents import stale, written_by
from priorlight.store.store import Store
from priorlight.workers.dispatch import Dispatcher
from priorlight.workers.feeding import Feeder
from priorlight.workers.sources.collecting import collect
from priorlight.workers.tickets import Tickets

_IDLE_SECONDS = 2
_REFRESH_DOCUMENTS = 2_000  # uploads get their turn between the parts of a long refresh
_ABANDONED_SECONDS = 24 * 3600

log = logging.getLogger(__name__)


class _StoppingError(Exception):
    """The process is ending. The job stays as it is, and goes on at the next start."""


def _installation(home: Path) -> str:
    path = home / "installation"
    if not path.exists():
        path.write_text(uuid.uuid4().hex)
    return path.read_text()


class Runner:
    def __init__(self, settings: Settings, store: Store, after_job: Callable[[Job], None]) -> None:
        self.tickets = Tickets(settings)
        self._settings, self._store, self._after_job = settings, store, after_job
        self._dispatcher = Dispatcher(settings, self.tickets)
        self._uploads = settings.home / "uploads"
        self._uploads.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._name = _installation(settings.home)
        self._refreshed_to: dict[str, str] = {}
        self._wake, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="jobs", daemon=True)

    def start(self) -> None:
        self._remove_abandoned_uploads()
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()
        self._thread.join(20)

    def folder(self, job: Job) -> Path:
        """Holds the job's files until it is done."""
        return self._uploads / job.id

    def submit(self, job: Job) -> Job:
        job.runner = self._name if job.kind == "upload" else None
        job.sequence = time.time_ns()
        self._store.jobs.save(job)
        self._wake.set()
        return job

    def cancel(self, job: Job) -> None:
        if job.state not in ("queued", "running"):
            raise ConflictError(f"Job {job.id} has already ended.")
        self.tickets.request_cancel(job.id)

    def retry(self, job: Job) -> Job:
        """The job keeps its place in the order, so it cannot overwrite what came after it."""
        if job.state != "failed":
            raise ConflictError(f"Only a failed job can be retried, and job {job.id} is {job.state}.")
        job.state, job.error, job.ended = "queued", None, None
        self._store.jobs.save(job)
        self._wake.set()
        return job

    def _remove_abandoned_uploads(self) -> None:
        """A crash can leave the files of a job that was never recorded, or that was done."""
        for folder in self._uploads.iterdir():
            try:
                finished = self._store.jobs.get(folder.name).state == "done"
            except NotFoundError:
                finished = time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS
            if finished:
                shutil.rmtree(folder)

    def _run(self) -> None:
        while not self._stop.is_set():
            self._wake.clear()
            try:
                if job := self._store.jobs.claim(self._name) or self._refresh_job():
                    self._see_through(job)
                    continue
            except _StoppingError:
                return
            except PriorlightError as error:
                log.warning("Jobs wait: %s", error)
            except Exception:
                log.exception("Jobs wait")
            self._wake.wait(_IDLE_SECONDS)

    def _refresh_job(self) -> Job | None:
        if (current := versions()) == self._refreshed_to:
            return None
        if self._store.patents.count(stale(current)):
            self.submit(Job("refresh"))
        self._refreshed_to = current
        return self._store.jobs.claim(self._name)

    def _see_through(self, job: Job) -> None:
        try:
            self._work(job)
        except UnavailableError as error:
            job.error = f"Waiting to go on. {error}"
            with suppress(UnavailableError):
                self._store.jobs.save(job)
            raise
        except _StoppingError:
            self._store.jobs.save(job)
            raise
        except Exception as error:
            log.warning("Job %s failed: %s", job.id, error, exc_info=not isinstance(error, PriorlightError))
            self._log_changes(written_by(job.id))  # a worker may have died between a write and its entry
            if job.kind == "reindex":
                indices.keep_only_current(self._store.engine, "patents")
            job.state, job.error = "failed", str(error)
        else:
            job.state, job.error, job.progress = "done", None, 1
        job.ended, job.seconds_left = datetime.now(UTC), None
        self._store.changes.publish()
        self._store.jobs.save(job)
        if job.state == "done":
            shutil.rmtree(self.folder(job), ignore_errors=True)
        self._after_job(job)

    def _work(self, job: Job) -> None:
        def check() -> None:
            if self._stop.is_set():
                raise _StoppingError
            if self.tickets.take_cancel(job.id):
                raise PriorlightError("Cancelled. What was indexed before that stays.")
            self.tickets.require_workers()

        check()
        feeder, patents = Feeder(self._store, self._dispatcher, job, check), self._store.patents
        match job.kind:
            case "upload":
                feeder.files(self.folder(job))
            case "source":
                collect(self._settings, feeder, self.folder(job))
            case "refresh":
                ids = list(islice(patents.ids(stale(versions())), _REFRESH_DOCUMENTS))
                left = patents.count(stale(versions()))
                feeder.stored(ids, len(ids))
                self._store.changes.publish()
                if patents.count(stale(versions())) < left:  # workers with other models would never get there
                    self._refreshed_to = {}
            case "reindex":
                self._reindex(feeder)

    def _reindex(self, feeder: Feeder) -> None:
        engine, patents = self._store.engine, self._store.patents
        successor = indices.create_successor(engine, "patents")
        feeder.stored(patents.ids(), patents.count(), successor)
        if feeder.job.rejected_count:
            raise PriorlightError("Some documents could not be copied, so the old index stays in use.")
        indices.promote_successor(engine, "patents")
        self._log_changes(None)

    def _log_changes(self, query: Json | None) -> None:
        self._store.changes.publish()
        for ids in batched(self._store.patents.ids(query), 1000, strict=False):
            self._store.changes.log(ids)
