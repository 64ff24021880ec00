"""The engine requests of a novelty search: who may be a hit, whose words match, and their records."""

import math
from collections.abc import Collection, Mapping, Sequence
from datetime import date

from priorlight.patent import Patent
from priorlight.store import document
from priorlight.store.answer_sets import relatives
from priorlight.store.compile import either
from priorlight.store.engine import Json
from priorlight.store.similar_text import bm25
from priorlight.store.store import Store

LARGEST_PAGE = 10_000
"""The engine's limit on the hits of one request."""

_ONLY_IDS: Json = {"_source": False, "stored_fields": "_none_", "docvalue_fields": ["id"], "track_total_hits": False}


def all_of(*conditions: Json) -> Json:
    return {"bool": {"filter": list(conditions)}}


def none_of(*conditions: Json) -> Json:
    return {"bool": {"must_not": list(conditions)}}


def named(ids: Collection[str]) -> Json:
    return {"ids": {"values": list(ids)}}


def _lacks(*dates: str) -> Json:
    return none_of(*({"exists": {"field": name}} for name in dates))


def published_before(day: date) -> Json:
    """Also the documents with no publication date, unless they were filed too late to have one that early."""
    undated = all_of(_lacks("published"), none_of({"range": {"filed": {"gte": day}}}))
    return either([{"range": {"published": {"lt": day}}}, undated])


def published_or_filed_before(day: date) -> Json:
    """A priority filing counts as a filing. Documents with no date at all are kept."""
    dates = ("published", "filed", "priority")
    return either([*({"range": {name: {"lt": day}}} for name in dates), _lacks(*dates)])


def family(store: Store, patent: Patent) -> list[str]:
    """The patent and every stored document linked to it by a chain of shared applications or priorities."""
    return sorted({patent.id, *relatives(store, [document.family_keys(patent)])})


def best_by_words(
    store: Store, words: Mapping[str, int], fields: Sequence[str], scope: Json, count: int
) -> dict[str, float]:
    """The BM25 scores of the best documents in scope. A word weighs the square root of its count in `words`."""
    by_count: dict[int, list[str]] = {}
    for word, times in words.items():
        by_count.setdefault(times, []).append(word)
    clauses = [
        {"bool": {"must": bm25(" ".join(some), fields), "boost": math.sqrt(times)}} for times, some in by_count.items()
    ]
    return _scores(store, {"bool": {"must": either(clauses), "filter": scope}}, count)


def in_scope(store: Store, ids: Sequence[str], scope: Json) -> list[str]:
    """Those of the documents that are in scope, in their order."""
    kept = _scores(store, all_of(named(ids), scope), len(ids))
    return [one for one in ids if one in kept]


def records(store: Store, ids: Collection[str]) -> dict[str, Patent]:
    """Without their terms, which a chart does not need and which take longest to decode."""
    body = {"query": named(ids), "size": len(ids)} | document.RECORD_WITHOUT_TERMS
    return {hit["_id"]: document.decode(hit) for hit in store.engine.search(store.patents.index, body)["hits"]["hits"]}


def _scores(store: Store, query: Json, count: int) -> dict[str, float]:
    hits = store.engine.search(store.patents.index, _ONLY_IDS | {"query": query, "size": count})["hits"]["hits"]
    return {hit["fields"]["id"][0]: hit["_score"] for hit in hits}
