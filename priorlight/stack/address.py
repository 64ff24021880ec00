"""How other commands find the `serve` that runs in their home."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass

from priorlight.settings import settings


@dataclass(frozen=True)
class Address:
    url: str
    environment: dict[str, str]
    """The settings that point at the servers which this `serve` started."""


@contextmanager
def advertised(address: Address) -> Iterator[None]:
    """The file counts only while it is locked, and the lock goes with the process, even under `kill -9`."""
    with os.fdopen(os.open(settings().home / "address", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump(asdict(address), file)
        file.flush()
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def running_address() -> Address | None:
    with suppress(FileNotFoundError), (settings().home / "address").open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return Address(**json.load(file))
    return None
