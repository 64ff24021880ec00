"""Counts the hits of a query by the values of their fields. The index has one shard, so the counts are exact."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from priorlight.store.engine import Json
from priorlight.store.store import Store

YEAR = "published"
"""The one date that can be counted. Its values are years."""


@dataclass(frozen=True, slots=True)
class Tally:
    counts: dict[str, int]
    """The most frequent first. Years are all there, the latest first."""
    more: bool
    missing: int
    """The hits that have no value."""


def _aggregation(field: str, size: int) -> Json:
    if field == YEAR:
        years = {"calendar_interval": "year", "format": "yyyy", "min_doc_count": 1, "order": {"_key": "desc"}}
        return {"date_histogram": {"field": field} | years}
    return {"terms": {"field": field, "size": size}}


def _counts(aggregation: Json) -> dict[str, int]:
    return {bucket.get("key_as_string", bucket["key"]): bucket["doc_count"] for bucket in aggregation["buckets"]}


def tally(store: Store, query: Json, sizes: Mapping[str, int]) -> dict[str, Tally]:
    """For each stored field up to so many of its values."""
    aggregations = {field: _aggregation(field, size) for field, size in sizes.items()}
    aggregations |= {f"no {field}": {"missing": {"field": field}} for field in sizes}
    body = {"query": query, "size": 0, "aggs": aggregations}
    found = store.engine.search(store.patents.index, body)["aggregations"]
    return {
        field: Tally(
            _counts(found[field]), bool(found[field].get("sum_other_doc_count")), found[f"no {field}"]["doc_count"]
        )
        for field in sizes
    }


def in_whole_index(store: Store, field: str, values: Collection[str]) -> dict[str, int]:
    """How many documents have each of the values."""
    if not values:
        return {}
    terms = {"field": field, "size": len(values), "include": list(values)}
    body = {"query": {"terms": {field: list(values)}}, "size": 0, "aggs": {"values": {"terms": terms}}}
    return _counts(store.engine.search(store.patents.index, body)["aggregations"]["values"])


def count_each(store: Store, query: Json, conditions: list[Json]) -> list[int]:
    """How many of the hits meet each condition."""
    parts = {"parts": {"filters": {"filters": conditions}}}
    answer = store.engine.search(store.patents.index, {"query": query, "size": 0, "aggs": parts})
    return [part["doc_count"] for part in answer["aggregations"]["parts"]["buckets"]]
