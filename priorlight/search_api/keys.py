"""Who is calling, and what they may do."""

import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPBearer

from priorlight.errors import InputError
from priorlight.settings import Settings, listed

_SHORTEST_KEY = 16


@dataclass(frozen=True)
class Principal:
    name: str
    """Owns the caller's projects. It is a hash of the key, or `local` on a server that has no keys."""
    may_write: bool


def _name(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class Keys:
    def __init__(self, settings: Settings) -> None:
        keys = dict.fromkeys(listed(settings.write_keys.get_secret_value()), True)
        keys |= dict.fromkeys(listed(settings.read_keys.get_secret_value()), False)
        if any(len(key) < _SHORTEST_KEY for key in keys):
            raise InputError(f"An API key needs at least {_SHORTEST_KEY} characters. Try: openssl rand -hex 24")
        self._may_write = {_name(key): may_write for key, may_write in keys.items()}

    def __bool__(self) -> bool:
        return bool(self._may_write)

    def principal(self, authorization: str) -> Principal | None:
        if not self:
            return Principal("local", may_write=True)
        scheme, _, key = authorization.partition(" ")
        name = _name(key.strip())
        return (
            Principal(name, self._may_write[name]) if scheme.lower() == "bearer" and name in self._may_write else None
        )


async def caller(request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> Principal:
    """The gate has checked the key before reading the body. `HTTPBearer` only tells OpenAPI of it."""
    principal: Principal = request.state.principal
    return principal


Caller = Annotated[Principal, Depends(caller)]


async def _writer(principal: Caller) -> None:
    if not principal.may_write:
        raise HTTPException(HTTPStatus.FORBIDDEN, "This key is read-only.")


WRITES = [Depends(_writer)]
"""The `dependencies` of a route that changes the index."""
