"""What Redis holds beside Celery's queue: each batch on its way, and which workers are alive.

A batch has a state key. It reads `queued`, then `running` under a lease that its worker renews, then the result.
So a key that vanishes means a dead worker, and a task whose key has gone is one that nobody waits for.
"""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Literal

import redis
from pydantic import TypeAdapter
from redis.backoff import NoBackoff
from redis.retry import Retry

from priorlight.errors import UnavailableError
from priorlight.settings import Settings
from priorlight.workers.batch import Batch, Failure, Outcome

type State = Literal["queued", "running", "worker died", "lost"] | Outcome | Failure

LEASE_SECONDS = 10
_RENEW_SECONDS = 1
_KEEP_SECONDS = 24 * 3600
_BATCH = TypeAdapter(Batch)
_RESULT: TypeAdapter[Outcome | Failure] = TypeAdapter(Failure | Outcome)


def redis_url(settings: Settings) -> str:
    if settings.redis_url is None:
        raise UnavailableError("No Redis is configured. Set PRIORLIGHT_REDIS_URL.")
    return settings.redis_url.get_secret_value()


def queue_name(settings: Settings) -> str:
    return f"{settings.index_prefix}:queue"


@contextmanager
def redis_faults() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        raise UnavailableError(f"Redis does not answer: {error}") from error


def _repeat(renew: Callable[[], object]) -> threading.Event:
    """Calls `renew` now and every second, until the event is set."""
    stop = threading.Event()

    def run() -> None:
        while True:
            with suppress(redis.RedisError):
                renew()
            if stop.wait(_RENEW_SECONDS):
                return

    threading.Thread(target=run, daemon=True).start()
    return stop


class Tickets:
    def __init__(self, settings: Settings) -> None:
        self._prefix, self._queue = settings.index_prefix, queue_name(settings)
        self._redis: Any = redis.Redis.from_url(
            redis_url(settings), socket_connect_timeout=2, socket_timeout=10, retry=Retry(NoBackoff(), 1)
        )

    def _key(self, *parts: str) -> str:
        return ":".join([self._prefix, *parts])

    @redis_faults()
    def issue(self, batch: Batch) -> str:
        """Stores the batch, with its documents as plain bytes: Celery would encode each twice in Base64."""
        ticket = uuid.uuid4().hex
        outline = replace(batch, items=[replace(item, content=b"") for item in batch.items])
        steps = self._redis.pipeline()
        steps.rpush(self._key("batch", ticket), _BATCH.dump_json(outline), *(item.content for item in batch.items))
        steps.expire(self._key("batch", ticket), _KEEP_SECONDS)
        steps.set(self._key("state", ticket), "queued", ex=_KEEP_SECONDS)
        steps.execute()
        return ticket

    @redis_faults()
    def state(self, ticket: str) -> State:
        state = self._redis.get(self._key("state", ticket))
        if state is None:
            return "worker died" if self._redis.exists(self._key("batch", ticket)) else "lost"
        if state in (b"queued", b"running"):
            return "queued" if state == b"queued" else "running"
        return _RESULT.validate_json(state)

    @redis_faults()
    def withdraw(self, ticket: str) -> None:
        self._redis.delete(self._key("batch", ticket), self._key("state", ticket))

    def work(self, ticket: str, do: Callable[[Batch], Outcome | Failure]) -> None:
        """Does the ticket's batch under a lease, unless it was withdrawn or another worker has it."""
        key, stored = self._key("state", ticket), self._redis.lrange(self._key("batch", ticket), 0, -1)
        if not stored or self._redis.get(key) != b"queued":
            return
        outline, *contents = stored
        batch = _BATCH.validate_json(outline)
        batch.items[:] = [replace(item, content=content) for item, content in zip(batch.items, contents, strict=True)]
        # One long call into C keeps the renewing thread from running, so large batches get more time.
        lease = LEASE_SECONDS + sum(map(len, contents)) // 1_000_000
        self._redis.set(key, "running", xx=True, ex=lease)
        renewing = _repeat(lambda: self._redis.expire(key, lease, gt=True))
        try:
            result = do(batch)
        finally:
            renewing.set()
        self._redis.set(key, _RESULT.dump_json(result), xx=True, ex=_KEEP_SECONDS)

    @redis_faults()
    def queue_length(self) -> int:
        return int(self._redis.llen(self._queue))

    def announce_worker(self) -> None:
        """Tells the API, for as long as this process lives, that a worker is there."""
        _repeat(lambda: self._redis.set(self._key("worker"), 1, ex=LEASE_SECONDS))

    @redis_faults()
    def has_workers(self) -> bool:
        return bool(self._redis.exists(self._key("worker")))

    def require_workers(self) -> None:
        if not self.has_workers():
            raise UnavailableError("No worker is running.")

    @redis_faults()
    def request_cancel(self, job: str) -> None:
        self._redis.set(self._key("cancel", job), 1, ex=_KEEP_SECONDS)

    @redis_faults()
    def take_cancel(self, job: str) -> bool:
        return bool(self._redis.delete(self._key("cancel", job)))
