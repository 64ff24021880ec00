"""Fetches a source's listing and files over HTTP."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx2
import tenacity
import urllib3

from priorlight.errors import PriorlightError
from priorlight.workers.sources.config import Source

_ATTEMPTS = 6
_LONGEST_WAIT = 300  # a server that asks for more is left until the next run
_BACK_OFF = tenacity.wait_exponential(0.5, 60)


def _asked_to_wait(error: BaseException | None) -> float:
    if isinstance(error, httpx2.HTTPStatusError):
        with suppress(KeyError, urllib3.exceptions.InvalidHeader):
            return urllib3.Retry().parse_retry_after(error.response.headers["retry-after"])
    return 0


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        status = error.response.status_code
        return (status in (408, 416, 429) or status >= 500) and _asked_to_wait(error) <= _LONGEST_WAIT
    return isinstance(error, httpx2.TransportError)


def _pause(state: tenacity.RetryCallState) -> float:
    return max(_BACK_OFF(state), _asked_to_wait(state.outcome.exception() if state.outcome else None))


class Downloader(httpx2.Client):
    """`check` is called all along, and raises to give up. Unfinished downloads wait in `partial`."""

    def __init__(self, source: Source, partial: Path, check: Callable[[], None]) -> None:
        super().__init__(follow_redirects=True, timeout=60, event_hooks={"request": [self._add_key]})
        self._source, self._partial, self._check = source, partial, check
        self._retrying = tenacity.Retrying(
            self._sleep,
            tenacity.stop_after_attempt(_ATTEMPTS),
            _pause,
            tenacity.retry_if_exception(_may_pass),
            reraise=True,
        )

    def _sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self._check()
            time.sleep(0.1)

    def _add_key(self, request: httpx2.Request) -> None:
        """Only the source's own server gets the key, wherever its links and redirects lead."""
        header, variable = self._source.key_header, self._source.key_variable
        if header and variable:
            if variable not in os.environ:
                raise PriorlightError(f"The variable {variable}, which holds the source's key, is not set.")
            own = httpx2.URL(self._source.listing or self._source.url or "")
            request.headers.pop(header, None)
            if (request.url.scheme, request.url.netloc) == (own.scheme, own.netloc):
                request.headers[header] = os.environ[variable]

    def page(self, url: str) -> httpx2.Response:
        return self._retrying(lambda: self.get(url).raise_for_status())

    def save(self, url: str, target: Path) -> None:
        self._partial.mkdir(mode=0o700, exist_ok=True)
        part = self._partial / hashlib.sha256(url.encode()).hexdigest()
        validator = part.with_suffix(".validator")
        self._retrying(self._continue, url, part, validator)
        part.move(target)
        validator.unlink()

    def _continue(self, url: str, part: Path, validator: Path) -> None:
        headers = {"accept-encoding": "identity"}
        if part.exists() and validator.exists() and (version := validator.read_text()):
            headers |= {"range": f"bytes={part.stat().st_size}-", "if-range": version}
        with self.stream("GET", url, headers=headers) as answer:
            if answer.status_code == httpx2.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            answer.raise_for_status()
            with part.open("ab" if answer.status_code == httpx2.codes.PARTIAL_CONTENT else "wb") as file:
                validator.write_text(answer.headers.get("etag") or answer.headers.get("last-modified", ""))
                for chunk in answer.iter_bytes():
                    self._check()
                    file.write(chunk)
