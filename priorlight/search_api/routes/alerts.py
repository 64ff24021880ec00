"""Alerts."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from priorlight.errors import InputError
from priorlight.query.tree import Options
from priorlight.search.alerts import Addition, Alert, AlertNews, Alerts, saved_query
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search_api.context import Context
from priorlight.search_api.keys import Caller
from priorlight.search_api.selection import InProject, Name, example

router = APIRouter(prefix="/v1/alerts", tags=["alerts"])


async def _own(context: Context, caller: Caller) -> Alerts:
    return Alerts(context.store, context.vectors, caller.name)


OwnAlerts = Annotated[Alerts, Depends(_own)]


class AlertRequest(InProject):
    model_config = example(name="thin coatings", query="battery AND thickness WITH 10-50 nm")

    name: Name
    query: str | None = None
    """Lists every new hit."""
    novelty: NoveltyRequest | None = None
    """In place of `query`, the body of a novelty search. Lists the `size` nearest documents of each ingestion."""


@router.post("", status_code=201)
def create_alert(request: AlertRequest, alerts: OwnAlerts, context: Context, caller: Caller) -> Alert:
    """Watch a query or a claim from now on. Only the key that made the alert sees it."""
    if request.novelty and request.query is None and not request.project and request.options == Options():
        return alerts.create(request.name, request.novelty)
    if request.novelty or request.query is None:
        raise InputError(
            "Give either a query with its options, or novelty alone. To narrow a claim, use novelty.filter."
        )
    sets = request.sets(context.store, caller)
    return alerts.create(request.name, saved_query(context.store, request.query, request.options, sets))


@router.get("")
def list_alerts(alerts: OwnAlerts) -> list[Alert]:
    """Your alerts, by name."""
    return alerts.all()


@router.get("/{name}")
def read_alert(name: str, alerts: OwnAlerts, after: Annotated[int, Query(ge=0)] = 0) -> AlertNews:
    """What each ingestion has added, oldest first, with the first 100 hits of each. `after` skips those you know."""
    return alerts.news(name, after)


@router.get("/{name}/additions/{number}")
def get_addition(name: str, number: int, alerts: OwnAlerts) -> Addition:
    """One addition with all its hits."""
    return alerts.addition(name, number)


@router.delete("/{name}")
def delete_alert(name: str, alerts: OwnAlerts) -> dict[str, str]:
    """Remove an alert with all that it has listed."""
    alerts.delete(name)
    return {"deleted": name}
