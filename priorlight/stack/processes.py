"""Starts and stops the servers of one installation, each under a guard."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from priorlight.errors import UnavailableError

LOOPBACK = "127.0.0.1"
_GUARD = Path(__file__).with_name("guard.py")
_START_SECONDS = 300


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@dataclass(frozen=True)
class Server:
    """How to run one server."""

    name: str
    command: Sequence[str | Path]
    environment: Mapping[str, str]
    folder: Path | None = None
    user: str = ""


@dataclass(frozen=True)
class Running:
    name: str
    guard: subprocess.Popen[bytes]
    log: Path

    def wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not ready():
            if self.guard.poll() is not None or time.monotonic() > deadline:
                last_lines = "\n".join(self.log.read_text(errors="replace").splitlines()[-12:])
                raise UnavailableError(f"The {self.name} did not start. {self.log} ends with:\n{last_lines}")
            time.sleep(0.05)


@contextmanager
def running(server: Server, logs: Path, lock: int) -> Iterator[Running]:
    """The guard inherits the descriptor `lock`, so the home stays locked until the last server has gone."""
    log = logs / f"{server.name}.log"
    if log.exists():
        log.replace(log.with_suffix(".previous.log"))
    with log.open("ab") as output:
        guard = subprocess.Popen(
            [sys.executable, "-I", "-S", _GUARD, server.user, *server.command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            cwd=server.folder,
            env={**os.environ, **server.environment},
            pass_fds=[lock],
            start_new_session=True,  # Ctrl-C reaches only us, and we stop the servers in order
        )
    try:
        yield Running(server.name, guard, log)
    finally:
        guard.communicate()  # closes its input and waits; `with guard` would not wait after Ctrl-C
