"""Runs whichever of the engine and Redis the user has not configured."""

import fcntl
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console

from priorlight.settings import Settings
from priorlight.stack import servers
from priorlight.stack.download import installed_servers
from priorlight.stack.processes import LOOPBACK, Running, Server, free_port, listens, running


@dataclass
class LocalStack:
    """The servers of one home. `environment` holds the settings that point at them."""

    logs: Path
    lock: int
    exits: ExitStack
    environment: dict[str, str]
    starting: list[tuple[Running, int]]

    def start(self, server: Server) -> Running:
        return self.exits.enter_context(running(server, self.logs, self.lock))

    def wait_until_listening(self) -> None:
        for server, port in self.starting:
            server.wait_until(partial(listens, port))


@contextmanager
def _locked(home: Path) -> Iterator[int]:
    with (home / "lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            Console(stderr=True).print(f"Waiting for another priorlight to finish with {home}", markup=False)
            fcntl.flock(file, fcntl.LOCK_EX)
        yield file.fileno()


@contextmanager
def local_stack(settings: Settings) -> Iterator[LocalStack]:
    """Starts the servers without waiting for them, so that the caller can load its models meanwhile."""
    home = settings.home
    home.mkdir(parents=True, exist_ok=True)
    home.chmod(home.stat().st_mode | 0o011)  # lets the engine's user through; each folder inside is private
    (logs := home / "logs").mkdir(mode=0o700, exist_ok=True)
    with _locked(home) as lock, ExitStack() as exits:
        stack = LocalStack(logs, lock, exits, {}, [])
        if settings.engine_url is None:
            port = free_port()
            engine = servers.engine(installed_servers(settings.cache), home / "engine", port, settings.engine_heap_mb)
            stack.starting.append((stack.start(engine), port))
            stack.environment["PRIORLIGHT_ENGINE_URL"] = f"http://{LOOPBACK}:{port}"
        if settings.redis_url is None:
            port, password = free_port(), secrets.token_hex(16)
            redis = servers.redis(installed_servers(settings.cache), home / "redis", port, password)
            stack.starting.append((stack.start(redis), port))
            stack.environment["PRIORLIGHT_REDIS_URL"] = f"redis://:{password}@{LOOPBACK}:{port}"
        yield stack
