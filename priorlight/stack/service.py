"""Runs the whole service: the local servers, the workers, the scheduler and the API."""

import ipaddress
import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

lazy import uvicorn

from priorlight.errors import InputError, UnavailableError
from priorlight.settings import settings
from priorlight.stack import servers
from priorlight.stack.address import Address, running_address
from priorlight.stack.local import local_stack
from priorlight.stack.logs import configure_logging

# These load while the engine starts.
lazy from priorlight.search_api.app import create_app
lazy from priorlight.search_api.services import open_services
lazy from priorlight.store.store import Store
lazy from priorlight.workers.sources.config import read_sources


@dataclass(frozen=True)
class Service:
    address: Address
    thread: threading.Thread
    """Runs the API."""


def _bound(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        keys = settings().write_keys.get_secret_value() + settings().read_keys.get_secret_value()
        if not ipaddress.ip_address(address[0]).is_loopback and not keys.strip(", "):
            raise InputError(
                f"Other machines can reach {host}. Set PRIORLIGHT_WRITE_KEYS or PRIORLIGHT_READ_KEYS first."
            )
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise UnavailableError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port."
        ) from error
    return listener


def _url(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@contextmanager
def _serving(server: uvicorn.Server, listener: socket.socket) -> Iterator[threading.Thread]:
    (thread := threading.Thread(target=server.run, args=([listener],), name="api", daemon=True)).start()
    try:
        while not server.started:
            if not thread.is_alive():
                raise UnavailableError("The API did not start. The log above has the cause.")
            time.sleep(0.02)
        yield thread
    finally:
        server.should_exit = True
        thread.join()


def _use(environment: dict[str, str]) -> None:
    os.environ.update(environment)
    settings.cache_clear()


@contextmanager
def open_store() -> Iterator[Store]:
    """The engine itself, for work that no API key may do. It is the running `serve`'s, or one started for now."""
    with ExitStack() as exits:
        if address := running_address():
            _use(address.environment)
        else:
            stack = exits.enter_context(local_stack(settings()))
            stack.wait_until_listening()
            _use(stack.environment)
        (store := Store(settings())).prepare()
        yield store


@contextmanager
def service(host: str, port: int, *, scheduled: bool = False) -> Iterator[Service]:
    configure_logging()
    with _bound(host, port) as listener, local_stack(settings()) as stack:
        _use(stack.environment)
        worker = stack.start(servers.own_command("worker")) if settings().workers else None
        if scheduled and settings().scheduler and read_sources(settings()):
            stack.start(servers.own_command("scheduler"))
        make_app, opening = create_app, open_services(settings())
        stack.wait_until_listening()
        with opening as services:
            config = uvicorn.Config(make_app(services), log_config=None, access_log=False, timeout_graceful_shutdown=10)
            if worker:
                worker.wait_until(services.runner.tickets.has_workers)
            with _serving(uvicorn.Server(config), listener) as thread:
                yield Service(Address(_url(listener), stack.environment), thread)
