"""Suggests terms and their near synonyms, from the keywords of the index, while a query is typed."""

import re
import time
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.enrich.keywords.variants import variant_key
from priorlight.store.store import Store
from priorlight.store.suggest import commonest_keywords, keyword_counts, keywords_continuing

_WORD = re.compile(r"[^\W_]+")
_SPARE = 4  # times as many keywords are fetched as are shown, since variants merge
_SYNONYM_POOL = 40_000  # the engine gives at most 65,535 buckets
_POOL_SECONDS = 3600
_POOL_GROWTH = 1.1
_LEAST_SIMILARITY = 0.5
_COMMON_BONUS = 0.02  # a term of the art goes before one drafter's coinage


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    documents: int
    """How many documents have it among their keywords. More may mention it."""


@dataclass(frozen=True, slots=True)
class Suggestions:
    completions: list[Suggestion]
    synonyms_of: str | None
    synonyms: list[Suggestion]


@dataclass(frozen=True, slots=True)
class _Pool:
    keywords: list[str]
    vectors: Matrix
    bonuses: Matrix


def suggest(store: Store, typed: str, size: int) -> Suggestions:
    """The synonyms are those of the typed words, or of the first completion while the last word is incomplete."""
    words = _WORD.findall(typed)
    if not words:
        return Suggestions([], None, [])
    completions = _merged(keywords_continuing(store, words, _SPARE * size))
    completions.sort(key=lambda found: (variant_key(found.text) != variant_key(typed), -found.documents))
    incomplete = completions and not any(_holds(found.text, typed) for found in completions)
    term = completions[0].text if incomplete else " ".join(typed.split())
    return Suggestions(completions[:size], term, _synonyms(store, term, size))


def _holds(keyword: str, term: str) -> bool:
    """Whether the keyword has the term as whole words, in any of its variants."""
    words, key = [variant_key(word) for word in _WORD.findall(keyword)], variant_key(term)
    return any("".join(words[first:end]) == key for end in range(len(words) + 1) for first in range(end))


def _merged(counts: dict[str, int]) -> list[Suggestion]:
    """One suggestion for each set of variants, in the order and spelling of its first."""
    spellings: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for keyword, documents in counts.items():
        totals[spellings.setdefault(variant_key(keyword), keyword)] += documents
    return [Suggestion(*entry) for entry in totals.items()]


def _synonyms(store: Store, term: str, size: int) -> list[Suggestion]:
    """The nearest keywords that a search for the term would not find."""
    size_class = int(np.log1p(store.patents.count()) / np.log(_POOL_GROWTH))
    pool = _pool(store, size_class, int(time.monotonic() // _POOL_SECONDS))
    similarities = pool.vectors @ static_encoder().encode([term])[0]
    near = np.flatnonzero(similarities >= _LEAST_SIMILARITY)
    ranked = (pool.keywords[row] for row in near[np.argsort(-(similarities + pool.bonuses)[near], kind="stable")])
    others = [keyword for keyword in ranked if not _holds(keyword, term) and not _holds(term, keyword)][: _SPARE * size]
    counts = keyword_counts(store, others)  # afresh, so that a deleted document's keywords are gone at once
    return _merged({keyword: counts[keyword] for keyword in others if keyword in counts})[:size]


@lru_cache(maxsize=1)
def _pool(store: Store, _size_class: int, _period: int) -> _Pool:
    """Fetched again when the index has grown or shrunk by a tenth, and each hour."""
    counts = commonest_keywords(store, _SYNONYM_POOL)
    bonuses = _COMMON_BONUS * np.log(np.array(list(counts.values()), np.float32))
    return _Pool(list(counts), static_encoder().encode(list(counts)), bonuses)
