"""Tells searchers when stored documents were enriched by other versions of the stages than today's."""

import time
from functools import lru_cache

from priorlight.enrich.pipeline import versions
from priorlight.store.patents import stale
from priorlight.store.store import Store

_RECOUNT_SECONDS = 5


@lru_cache(maxsize=8)
def _stale_count(store: Store, _period: int) -> int:
    return store.patents.count(stale(versions()))


def stale_warnings(store: Store) -> list[str]:
    if count := _stale_count(store, int(time.monotonic() // _RECOUNT_SECONDS)):
        return [f"{count:,} documents are being enriched again. Until then they answer as they were read before."]
    return []
