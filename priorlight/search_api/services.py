"""Opens what the routes use, and keeps it up to date in the background."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from priorlight.errors import UnavailableError
from priorlight.search_api import metrics
from priorlight.search_api.context import Services
from priorlight.settings import Settings
from priorlight.store.jobs import Job
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex
from priorlight.workers.runner import Runner

_SYNC_SECONDS = 30
_SAVE_SECONDS = 3600

log = logging.getLogger(__name__)


def _follow_changes(vectors: VectorIndex, wake: threading.Event, stop: threading.Event) -> None:
    """Each novelty search syncs too. Doing it here keeps that search from waiting for a whole ingestion's vectors."""
    saved = time.monotonic()
    while not stop.is_set():
        try:
            vectors.sync()
            if time.monotonic() - saved > _SAVE_SECONDS:
                vectors.save()
                saved = time.monotonic()
        except Exception as error:
            log.warning("FAISS is behind the engine: %s", error, exc_info=not isinstance(error, UnavailableError))
        wake.wait(_SYNC_SECONDS)
        wake.clear()


@contextmanager
def open_services(settings: Settings) -> Iterator[Services]:
    store = Store(settings)
    store.prepare()
    (folder := settings.home / "vectors").mkdir(mode=0o700, parents=True, exist_ok=True)
    vectors, wake, stop = VectorIndex(store, folder), threading.Event(), threading.Event()

    def after_job(job: Job) -> None:
        metrics.count_job(job)
        wake.set()

    runner = Runner(settings, store, after_job)
    runner.start()
    (follower := threading.Thread(target=_follow_changes, args=(vectors, wake, stop), daemon=True)).start()
    try:
        yield Services(settings, store, vectors, runner)
    finally:
        runner.stop()
        stop.set()
        wake.set()
        follower.join()
        vectors.save()
