"""Calls the API of this home's running `serve`, or of a service started for one command."""

import http.client
import json
import signal
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import typer

from priorlight.errors import InputError, NotFoundError, PriorlightError, UnavailableError
lazy from priorlight.settings import listed, settings
lazy from priorlight.stack.address import running_address
lazy from priorlight.stack.service import service

_CHUNK = 1 << 20


@dataclass(frozen=True)
class Api:
    """It uses `http.client`, since importing a larger client would take longer than a search."""

    url: str

    def open(self, method: str, path: str, body: bytes | Iterable[bytes] | None, kind: str) -> http.client.HTTPResponse:
        headers = {"content-type": kind}
        for key in listed(f"{settings().write_keys.get_secret_value()},{settings().read_keys.get_secret_value()}")[:1]:
            headers["authorization"] = f"Bearer {key}"
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc)
        try:
            with suppress(BrokenPipeError, ConnectionResetError):  # an upload was refused early; the answer says why
                connection.request(method, path, body, headers | {"connection": "close"})
            answer = connection.getresponse()
        except (ConnectionError, http.client.HTTPException) as error:
            raise UnavailableError(f"The server at {self.url} does not answer: {error}") from error
        if answer.status >= 400:
            problem = json.load(answer)
            if answer.status in (400, 413):
                raise InputError(problem["detail"], problem.get("position"))
            raise (NotFoundError if answer.status == 404 else PriorlightError)(problem["detail"])
        return answer

    def call(self, method: str, path: str, body: object = None) -> Any:
        with self.open(method, path, None if body is None else json.dumps(body).encode(), "application/json") as answer:
            return json.load(answer)

    def get(self, path: str) -> Any:
        return self.call("GET", path)

    def post(self, path: str, body: object = None) -> Any:
        return self.call("POST", path, body)

    def download(self, path: str, body: object = None) -> Iterator[bytes]:
        """The answer's bytes as they come: of a POST if there is a body, else of a GET."""
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        with self.open(method, path, content, "application/json") as answer:
            try:
                while chunk := answer.read(_CHUNK):
                    yield chunk
            except http.client.IncompleteRead as error:
                raise UnavailableError("The server broke off, so the output is not whole.") from error

    def upload(self, path: str, files: Sequence[Path], fields: Mapping[str, str]) -> Any:
        boundary = uuid.uuid4().hex

        def parts() -> Iterator[bytes]:
            head = f"--{boundary}\r\ncontent-disposition: form-data; name="
            for name, value in fields.items():
                yield f'{head}"{name}"\r\n\r\n{value}\r\n'.encode()
            for file in files:
                name = str(file).translate({ord(mark): f"%{ord(mark):02X}" for mark in '"\\\r\n'})
                yield f'{head}"file"; filename="{name}"\r\n\r\n'.encode(errors="replace")
                with file.open("rb") as stream:
                    while chunk := stream.read(_CHUNK):
                        yield chunk
                yield b"\r\n"
            yield f"--{boundary}--\r\n".encode()

        with self.open("POST", path, parts(), f"multipart/form-data; boundary={boundary}") as answer:
            return json.load(answer)


def stop_on_sigterm() -> None:
    """Both signals unwind the stack, which stops the servers in order."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)


@contextmanager
def connect() -> Iterator[Api]:
    if address := running_address():
        yield Api(address.url)
    else:
        typer.echo("Starting the servers for this command. `priorlight serve` keeps them running.", err=True)
        stop_on_sigterm()
        with service("127.0.0.1", 0) as started:
            yield Api(started.address.url)
