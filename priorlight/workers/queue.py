"""The Celery app, as senders and workers both configure it."""

from celery import Celery

from priorlight.settings import Settings
from priorlight.workers.tickets import queue_name, redis_url

INDEX_TASK, COLLECT_TASK = "priorlight.index", "priorlight.collect"


def celery_app(settings: Settings) -> Celery:
    app = Celery("priorlight", broker=redis_url(settings), set_as_current=False)
    app.conf.update(
        task_default_queue=queue_name(settings),
        task_ignore_result=True,
        task_acks_late=True,
        task_time_limit=3600,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        broker_connection_max_retries=None,
        broker_transport_options={"socket_connect_timeout": 2, "socket_timeout": 20, "health_check_interval": 5},
    )
    return app
