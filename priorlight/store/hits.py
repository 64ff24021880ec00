"""Runs a compiled query, and fetches its hits in a total order."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from priorlight.errors import TooLargeError
from priorlight.patent import Patent
from priorlight.store import document
from priorlight.store.engine import Engine, EngineError, Json

type Sort = Literal["relevance", "published", "-published", "filed", "-filed", "priority", "-priority"]
"""A minus puts the latest first. Documents without the date come last either way."""
type Place = tuple[int | float, str]
"""A hit's place in the order: its score or date, and its id."""

_BATCH = 200
"""Records in one answer of the engine, which builds it in memory."""
_TOO_MUCH = ("too_many_clauses", "too_many_nested_clauses", "too_complex_to_determinize", "length of regex")


class Found:
    """A hit that was fetched with its record, score and place."""

    def __init__(self, hit: Json) -> None:
        self.record = document.decode_record(hit)
        self.score: float = hit["_score"]
        self.place: Place = tuple(hit["sort"])

    @cached_property
    def patent(self) -> Patent:
        """Without terms. Where bibliographic data is enough, `record.head` is far quicker."""
        return self.record.whole()


def sorting(sort: Sort) -> list[Json]:
    order = {"order": "desc" if sort.startswith("-") else "asc", "missing": "_last"}
    return [{"_score": "desc"} if sort == "relevance" else {sort.removeprefix("-"): order}, {"id": "asc"}]


def search_index(engine: Engine, index: str, body: Json) -> Json:
    try:
        return engine.search(index, body)
    except EngineError as error:
        if any(sign in str(error) for sign in _TOO_MUCH) or "maxClauseCount" in error.reason:
            advice = "Give longer stems or fewer wildcards, or raise the engine's max_clause_count."
            raise TooLargeError(f"The query is too large for the engine. {advice}", 0) from error
        raise


def exists(engine: Engine, index: str, query: Json) -> bool:
    body = {"query": {"bool": {"filter": query}}, "size": 0, "terminate_after": 1, "track_total_hits": 1}
    return bool(search_index(engine, index, body)["hits"]["total"]["value"])


class Hits:
    """The first `size` hits after a place. Making one asks the engine for the total and the first records."""

    def __init__(
        self,
        engine: Engine,
        index: str,
        query: Json,
        size: int,
        sort: Sort = "relevance",
        after: Place | None = None,
        subset: Json | None = None,
    ) -> None:
        self._engine = engine
        self._index = index
        self._size = size
        self._request = {"query": query, "sort": sorting(sort), "track_scores": True, "stored_fields": "_none_"}
        counts = {"track_total_hits": True} | ({"aggs": {"subset": {"filter": subset}}} if subset else {})
        answer = self._batch(size, after, counts)
        self._first: list[Json] = answer["hits"]["hits"]
        self.total: int = answer["hits"]["total"]["value"]
        self.in_subset: int = answer["aggregations"]["subset"]["doc_count"] if subset else self.total
        """How many of all the hits the query `subset` also finds."""

    def _batch(self, wanted: int, after: Place | None, counts: Json) -> Json:
        body = self._request | document.RECORD_WITHOUT_TERMS | counts | {"size": min(wanted, _BATCH)}
        return search_index(self._engine, self._index, body | ({"search_after": after} if after else {}))

    def __iter__(self) -> Iterator[Found]:
        hits, left = self._first, self._size
        while True:
            yield from map(Found, hits)
            if len(hits) < _BATCH or not (left := left - len(hits)):
                return
            hits = self._batch(left, hits[-1]["sort"], {"track_total_hits": False})["hits"]["hits"]
