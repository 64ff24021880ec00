"""Gets each batch done by some worker, whatever dies on the way."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import replace

import kombu.exceptions

from priorlight.errors import PriorlightError, UnavailableError
from priorlight.patent import Rejection
from priorlight.settings import Settings
from priorlight.workers.batch import Batch, Failure, Outcome
from priorlight.workers.queue import INDEX_TASK, celery_app
from priorlight.workers.tickets import LEASE_SECONDS, Tickets

_POLL_SECONDS = 0.05
_DEATHS_TO_REJECT = 2


class Dispatcher:
    def __init__(self, settings: Settings, tickets: Tickets) -> None:
        self._tickets = tickets
        self._celery = celery_app(settings)
        self._window = settings.batches_in_flight

    def outcomes[Tag](
        self, batches: Iterable[tuple[Tag, Batch]], check: Callable[[], None]
    ) -> Generator[tuple[Tag, Outcome]]:
        """The outcomes, in order. Only a window of batches is read ahead, which keeps memory flat.

        `check` is called while waiting, and raises to give up.
        """
        flying: deque[tuple[Tag, Batch, str | None]] = deque()
        try:
            for tag, batch in batches:
                flying.append((tag, batch, self._send(batch) if batch.items else None))
                while flying and (len(flying) >= self._window or flying[0][2] is None):
                    yield self._oldest(flying, check)
            while flying:
                yield self._oldest(flying, check)
        finally:
            with suppress(UnavailableError):
                self._recall([ticket for _, _, ticket in flying if ticket])

    def _recall(self, tickets: list[str]) -> None:
        """Withdraws what has not started and waits for the rest, so that no write lands after the job has ended."""
        for ticket in sorted(tickets, key=lambda one: self._tickets.state(one) == "running"):
            while self._tickets.state(ticket) == "running":
                time.sleep(_POLL_SECONDS)
            self._tickets.withdraw(ticket)

    def _oldest[Tag](
        self, flying: deque[tuple[Tag, Batch, str | None]], check: Callable[[], None]
    ) -> tuple[Tag, Outcome]:
        tag, batch, ticket = flying[0]
        check()
        outcome = self._outcome(batch, ticket, check) if ticket else Outcome()
        flying.popleft()
        return tag, outcome

    def _send(self, batch: Batch) -> str:
        ticket = self._tickets.issue(batch)
        try:
            self._celery.send_task(INDEX_TASK, [ticket])
        except kombu.exceptions.OperationalError as error:
            raise UnavailableError(f"Redis does not answer: {error}") from error
        return ticket

    def _outcome(self, batch: Batch, ticket: str, check: Callable[[], None], deaths: int = 0) -> Outcome:
        """After a worker's death each document goes alone, to find the one that kills workers."""
        match self._end_of(ticket, check):
            case Outcome() as outcome:
                return outcome
            case Failure(cause, message):
                raise (UnavailableError if cause == "unavailable" else PriorlightError)(message)
            case "lost":
                return self._outcome(batch, self._send(batch), check, deaths)
        if len(batch.items) == 1 and deaths >= _DEATHS_TO_REJECT:
            (item,) = batch.items
            reason = "The worker died each time it was given this document, perhaps for want of memory."
            return Outcome(rejected={item.position: Rejection(item.source, reason)})
        outcome = Outcome()
        for single in (replace(batch, items=[item]) for item in batch.items):
            outcome.add(self._outcome(single, self._send(single), check, deaths + 1))
        return outcome

    def _end_of(self, ticket: str, check: Callable[[], None]) -> Outcome | Failure | str:
        seen = time.monotonic()
        while (state := self._tickets.state(ticket)) in ("queued", "running"):
            check()
            if state == "running" or self._tickets.queue_length():
                seen = time.monotonic()
            elif time.monotonic() - seen > LEASE_SECONDS:  # a worker took it from the queue, and died before starting
                state = "lost"
                break
            time.sleep(_POLL_SECONDS)
        self._tickets.withdraw(ticket)
        return state
