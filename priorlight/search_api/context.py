"""What a route is given."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from priorlight.settings import Settings
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex
from priorlight.workers.runner import Runner


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    vectors: VectorIndex
    runner: Runner


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Context = Annotated[Services, Depends(_services)]
