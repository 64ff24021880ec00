"""The worker process and its tasks."""

import gc
import logging
import os
from functools import cache

from celery import signals

from priorlight.errors import UnavailableError
from priorlight.settings import settings
from priorlight.workers.batch import Batch, Failure, Outcome
from priorlight.workers.queue import COLLECT_TASK, INDEX_TASK, celery_app
from priorlight.workers.tickets import Tickets

# Models load in each child, on its first task: neither thread pools nor CUDA survive a fork.
lazy from priorlight.store.store import Store
lazy from priorlight.workers.indexing import index_batch
lazy from priorlight.workers.sources.schedule import queue_source

_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a batch makes many small records and no cycles

log = logging.getLogger(__name__)


@cache
def _store() -> Store:
    return Store(settings())


@cache
def _tickets() -> Tickets:
    return Tickets(settings())


def _attempt(batch: Batch) -> Outcome | Failure:
    try:
        return index_batch(_store(), batch)
    except UnavailableError as error:
        return Failure("unavailable", str(error))
    except Exception as error:
        log.exception("A batch of job %s failed", batch.job)
        return Failure("broken", str(error))


def index(ticket: str) -> None:
    _tickets().work(ticket, _attempt)


def collect(source: str) -> None:
    queue_source(_store(), source)


def run_worker(processes: int) -> None:
    for name in _THREAD_SETTINGS:
        os.environ.setdefault(name, str(max(1, (os.process_cpu_count() or 1) // processes)))
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    app = celery_app(settings())
    app.task(name=INDEX_TASK)(index)
    app.task(name=COLLECT_TASK, autoretry_for=[UnavailableError], retry_backoff=True, max_retries=None)(collect)
    signals.worker_ready.connect(lambda **_: Tickets(settings()).announce_worker(), weak=False)
    app.Worker(
        concurrency=processes, quiet=True, without_gossip=True, without_mingle=True, without_heartbeat=True
    ).start()
