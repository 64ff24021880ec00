"""Counts the keywords of the index."""

from collections.abc import Collection

from priorlight.store.engine import Json
from priorlight.store.store import Store

_GAP = r"[ /\-]"


def commonest_keywords(store: Store, size: int) -> dict[str, int]:
    """Keywords with the number of documents that have each, commonest first."""
    return _counts(store, {"size": size})


def keyword_counts(store: Store, keywords: Collection[str]) -> dict[str, int]:
    return _counts(store, {"size": len(keywords), "include": list(keywords)}) if keywords else {}


def keywords_continuing(store: Store, words: list[str], size: int) -> dict[str, int]:
    """The commonest keywords that hold the words in a row, in any case. The last word may be incomplete."""
    typed = f"{_GAP}?".join("".join(map(_any_case, word)) for word in words)
    return _counts(store, {"size": size, "include": f"(.*{_GAP})?{typed}.*"})


def _any_case(character: str) -> str:
    """Words hold only letters and digits, none of which Lucene's regular expressions reserve."""
    cases = {case for case in (character, character.lower(), character.upper()) if len(case) == 1}
    return f"[{''.join(sorted(cases))}]"


def _counts(store: Store, terms: Json) -> dict[str, int]:
    body = {"size": 0, "track_total_hits": False, "aggs": {"keywords": {"terms": {"field": "keywords"} | terms}}}
    buckets = store.engine.search(store.patents.index, body)["aggregations"]["keywords"]["buckets"]
    return {bucket["key"]: bucket["doc_count"] for bucket in buckets}
