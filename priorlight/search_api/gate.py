"""What every request must pass before its body is read: host, origin, key, size and load."""

import ipaddress
from http import HTTPStatus

from fastapi import HTTPException, Request
from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from priorlight.search_api.keys import Keys
from priorlight.search_api.problems import problem
from priorlight.settings import Settings, listed

MAX_JSON_MB = 32
EXTENSION_ORIGIN = "chrome-extension://idplpafeigfodaphhklpojcchejhjfbn"
"""The reading extension. The `key` in its manifest fixes this id."""
_UPLOAD = "/v1/ingest"
_GUARDED = ("/v1/", "/metrics")
_ANSWER_HEADERS = {"x-content-type-options": "nosniff", "x-frame-options": "DENY", "referrer-policy": "no-referrer"}


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings, self._keys = app, settings, Keys(settings)
        self._hosts = {"localhost", *listed(settings.allowed_hosts.lower())}
        self._origins = {EXTENSION_ORIGIN, *listed(settings.allowed_origins)}
        self._heavy = 0
        # Outside the checks: a browser's preflight carries no key, and the caller must be able to read a refusal.
        self._with_cors = CORSMiddleware(self._admit, sorted(self._origins), ["*"], ["authorization"])

    def _check_site(self, request: Request) -> None:
        """A page of another site can reach us by its own name (DNS rebinding), or from its own origin."""
        host = request.headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if name not in self._hosts and not _is_address(name):
            raise HTTPException(
                HTTPStatus.MISDIRECTED_REQUEST, f'Add "{name}" to PRIORLIGHT_ALLOWED_HOSTS to use that name.'
            )
        origin = request.headers.get("origin")
        foreign = origin is not None and origin.partition("://")[2].lower() != host
        cross_site = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if origin not in self._origins and (foreign or (cross_site and request.scope["path"].startswith(_GUARDED))):
            raise HTTPException(
                HTTPStatus.FORBIDDEN, "Other sites may call only if PRIORLIGHT_ALLOWED_ORIGINS names them."
            )

    def _check_key(self, request: Request) -> None:
        request.state.principal = self._keys.principal(request.headers.get("authorization", ""))
        if request.state.principal is None and request.scope["path"].startswith(_GUARDED):
            detail = "Send an API key, in the header Authorization: Bearer KEY."
            raise HTTPException(HTTPStatus.UNAUTHORIZED, detail, {"www-authenticate": "Bearer"})

    def _limited(self, request: Request) -> Receive:
        megabytes = self._settings.max_upload_mb if request.scope["path"] == _UPLOAD else MAX_JSON_MB
        too_large = HTTPException(HTTPStatus.CONTENT_TOO_LARGE, f"This route takes at most {megabytes:,} MB.")
        left = megabytes * 1_000_000
        if int(request.headers.get("content-length", 0)) > left:
            raise too_large

        async def receive() -> Message:
            nonlocal left
            message = await request.receive()
            if (left := left - len(message.get("body", b""))) < 0:
                raise too_large
            return message

        return receive

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._with_cors(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ANSWER_HEADERS)
            await send(message)

        request = Request(scope, receive)
        heavy = request.method == "POST"  # every search, chart, export and upload
        try:
            self._check_site(request)
            self._check_key(request)
            receive = self._limited(request)
            if heavy and self._heavy >= self._settings.max_heavy_requests:
                detail = f"The server is busy with {self._heavy} searches and uploads. Try again in a moment."
                raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, detail, {"retry-after": "1"})
        except HTTPException as error:
            return await problem(error.status_code, error.detail, headers=error.headers)(scope, receive, send_safely)
        self._heavy += heavy
        try:
            return await self._app(scope, receive, send_safely)
        finally:
            self._heavy -= heavy
