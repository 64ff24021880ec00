"""Celery beat: queues a job for each source at its cron time."""

from celery.schedules import crontab

from priorlight.settings import Settings
from priorlight.store.jobs import Job
from priorlight.store.store import Store
from priorlight.workers.queue import COLLECT_TASK, celery_app
from priorlight.workers.sources.config import read_sources


def queue_source(store: Store, source: str) -> Job:
    """A run takes every file that is new, so one waiting run is enough, and it makes up for any that were missed."""
    if waiting := store.jobs.latest(1, source=source, state="queued"):
        return waiting[0]
    store.jobs.save(job := Job("source", source=source))
    return job


def run_scheduler(settings: Settings) -> None:
    """Beat keeps the time of each source's last run in a file, and at its start runs those that are overdue."""
    app = celery_app(settings)
    app.conf.beat_schedule = {
        name: {"task": COLLECT_TASK, "schedule": crontab.from_string(source.cron), "args": [name]}
        for name, source in read_sources(settings).items()
    }
    (folder := settings.home / "scheduler").mkdir(mode=0o700, parents=True, exist_ok=True)
    app.Beat(schedule=str(folder / "last-runs"), quiet=True, max_interval=10, redirect_stdouts=False).run()
