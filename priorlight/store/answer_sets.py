"""Walks through all the hits of a query, as the index stood when the walk began."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from priorlight.patent import Patent
from priorlight.store import document
from priorlight.store.compile import any_value, without
from priorlight.store.engine import Json
from priorlight.store.hits import Found, Hits, Sort, sorting
from priorlight.store.store import Store

_KEYS_A_PAGE = 10_000
_RECORDS_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class Arrival:
    """How a document's stored copy came. Enriching it again and restoring it keep both values."""

    job: str
    sequence: int


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    title: str
    published: date | None


def _fields(store: Store, body: Json, *names: str) -> Iterator[Json]:
    fetch = {"_source": False, "stored_fields": "_none_", "docvalue_fields": ["id", *names]}
    return store.engine.scan(store.patents.index, body | fetch, _KEYS_A_PAGE)


def total(store: Store, query: Json) -> int:
    """Ask for it first: it refuses clearly a query that is too large for the engine."""
    return Hits(store.engine, store.patents.index, query, 0).total


def family_keys(store: Store, query: Json, sort: Sort | None = None) -> dict[str, list[str]]:
    """By each hit's id, in order."""
    body = {"query": query} | ({"sort": sorting(sort)} if sort else {})
    return {hit["fields"]["id"][0]: hit["fields"].get("family", []) for hit in _fields(store, body, "family")}


def relatives(store: Store, keys: Iterable[Iterable[str]], *left_out: Json) -> dict[str, list[str]]:
    """The family keys of each document that a chain of shared keys links to these."""
    linked: dict[str, list[str]] = {}
    followed: set[str] = set()
    while new := {key for own in keys for key in own} - followed:
        followed |= new
        found = family_keys(store, without(any_value("family", new), *left_out))
        linked |= found
        keys = found.values()
    return linked


def arrivals(store: Store, query: Json) -> Iterator[tuple[str, Arrival]]:
    rows = (hit["fields"] for hit in _fields(store, {"query": query}, "job", "sequence"))
    return ((row["id"][0], Arrival(row["job"][0], row["sequence"][0])) for row in rows)


def listed(store: Store, ids: Collection[str]) -> list[Listed]:
    """Those of the documents that exist, in the order of their ids."""
    found = []
    for hit in _fields(store, {"query": any_value("id", ids)}, "heading", "published"):
        days = map(date.fromisoformat, hit["fields"].get("published", ()))
        found.append(Listed(hit["fields"]["id"][0], document.decode_title(hit), next(days, None)))
    return found


def records(store: Store, query: Json, sort: Sort) -> Iterator[Found]:
    body = {"query": query, "sort": sorting(sort), "track_scores": True} | document.RECORD_WITHOUT_TERMS
    for hit in store.engine.scan(store.patents.index, body, _RECORDS_A_PAGE):
        yield Found(hit)


def sample(store: Store, query: Json, size: int) -> list[Patent]:
    """The order of the digests is as good as random, and always the same."""
    body = {"query": query, "size": size, "sort": ["digest", "id"]} | document.RECORD_WITHOUT_TERMS
    return [document.decode(hit) for hit in store.engine.search(store.patents.index, body)["hits"]["hits"]]


def narrowed(query: Json, condition: Json) -> Json:
    """The hits keep their scores."""
    return {"bool": {"must": [query], "filter": [condition]}}
