"""Puts the routes together."""

from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi_offline import FastAPIOffline

from priorlight.search_api import page
from priorlight.search_api.context import Services
from priorlight.search_api.gate import Gate
from priorlight.search_api.keys import caller
from priorlight.search_api.metrics import RequestTimer
from priorlight.search_api.problems import Problem, handle_faults
from priorlight.search_api.routes import (
    alerts,
    ask,
    classify,
    jobs,
    novelty,
    operation,
    patents,
    projects,
    quantities,
    reading,
    results,
    search,
    suggest,
)

# `patents` comes after any route below /v1/patents/{id}/, since an id may hold slashes.
_ROUTES = (
    ask,
    classify,
    search,
    suggest,
    novelty,
    quantities,
    results,
    projects,
    alerts,
    reading,
    patents,
    jobs,
    operation,
)


def described_app() -> FastAPI:
    """The routes alone, which is all that the OpenAPI document needs."""
    app = FastAPIOffline(
        title="priorlight",
        summary="Patent search by words, numeric ranges, sections and claim elements",
        version=version("priorlight"),
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
        responses={"default": {"model": Problem, "description": "Problem details (RFC 9457)"}},
    )
    for module in _ROUTES:
        app.include_router(module.router, dependencies=[Depends(caller)])
    return app


def create_app(services: Services) -> FastAPI:
    app = described_app()
    app.state.services = services
    handle_faults(app)
    app.add_middleware(Gate, services.settings)
    app.add_middleware(RequestTimer)
    app.include_router(page.router)
    return app
