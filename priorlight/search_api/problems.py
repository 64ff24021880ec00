"""Turns every fault into RFC 9457 problem details."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from priorlight import errors

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    errors.TooLargeError: HTTPStatus.CONTENT_TOO_LARGE,
    errors.InputError: HTTPStatus.BAD_REQUEST,
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.ConflictError: HTTPStatus.CONFLICT,
    errors.MissingExtraError: HTTPStatus.NOT_IMPLEMENTED,
    errors.PriorlightError: HTTPStatus.SERVICE_UNAVAILABLE,
}


class Problem(BaseModel):
    title: str
    status: int
    detail: str
    position: int | None = None
    """The character of the query at which the fault lies, from 0."""


def problem(
    status: int, detail: str, position: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    detail = detail.encode(errors="replace").decode()  # it may quote half of a surrogate pair
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, position=position)
    return Response(body.model_dump_json(exclude_none=True), status, headers, MEDIA_TYPE)


def handle_faults(app: FastAPI) -> None:
    @app.exception_handler(errors.PriorlightError)
    async def ours(_: Request, error: errors.PriorlightError) -> Response:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return problem(status, str(error), error.position if isinstance(error, errors.InputError) else None)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        faults = (f"{'.'.join(map(str, one['loc'][1:] or one['loc']))}: {one['msg']}" for one in error.errors()[:10])
        return problem(HTTPStatus.BAD_REQUEST, "; ".join(faults))

    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(Exception)
    async def unexpected(_: Request, __: Exception) -> Response:
        return problem(
            HTTPStatus.INTERNAL_SERVER_ERROR, "This is a fault in priorlight. The server's log has the cause."
        )
