"""Gathers the candidates: the best by BM25 and the best by FAISS, each with both scores."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.embeddings.encoder import Encoder
from priorlight.enrich.embeddings.static import StaticEncoder
from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.query.fields import BODY, PASSAGE_FIELDS
from priorlight.search.novelty.features import telling_words, word_weight
from priorlight.search.novelty.scope import Scope
from priorlight.store import prior_art
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex
from priorlight.store.vectors.table import Chunks

_MOST_WORDS = 200
"""BM25 takes a long text's most telling words: its time grows with their number. FAISS and the chart take them all."""


@dataclass(slots=True, frozen=True)
class Probe:
    """What retrieval looks for. The vectors are those of the index's encoder."""

    text: str
    vector: Matrix
    element_vectors: Matrix
    fields: Sequence[str] | None

    @property
    def field_bits(self) -> int:
        return sum(1 << place for place, name in enumerate(PASSAGE_FIELDS) if name in (self.fields or BODY))


@dataclass(slots=True, frozen=True)
class Candidates:
    """Parallel arrays with a row for each document."""

    probe: Probe
    ids: list[str]
    words: Matrix
    """BM25, as a share of the best."""
    specific: Matrix
    """How far its best chunk is from the boilerplate that lies near every claim."""
    chunk: Matrix
    """The cosine of the chunk nearest to the whole claim."""
    elements: Matrix
    """For each element, the cosine of the chunk nearest to it."""
    warnings: list[str]


def retrieve(store: Store, vectors: VectorIndex, probe: Probe, scope: Scope, count: int) -> Candidates:
    scores = _by_words(store, probe, scope, count, also=_nearest(store, vectors, probe, scope, count))
    ids = sorted(scores, key=lambda one: (-scores[one], one))
    words = np.array([scores[one] for one in ids], np.float32) / (max(scores.values(), default=0) or 1)
    held = vectors.chunks(ids)
    measured = _by_vectors([held[one] for one in ids if one in held], probe, vectors.encoder())
    filled = _with_stand_ins(measured, np.array([one in held for one in ids], np.bool_))
    warnings = []
    if stale := len(ids) - len(held):
        warnings.append(f"{stale} candidates have no vectors from today's encoder yet. Only words find such documents.")
    return Candidates(probe, ids, words, filled[:, 0], filled[:, 1], filled[:, 2:], warnings)


def _by_words(store: Store, probe: Probe, scope: Scope, count: int, also: Sequence[str]) -> dict[str, float]:
    """The BM25 scores of the best documents in scope, and of those in `also`."""
    counts, fields = telling_words(probe.text), probe.fields or BODY
    best = heapq.nlargest(_MOST_WORDS, counts, key=lambda word: word_weight(word) * math.sqrt(counts[word]))
    words = {word: counts[word] for word in best}
    scores = prior_art.best_by_words(store, words, fields, scope.query, count)
    if others := [one for one in also if one not in scores]:
        scores |= dict.fromkeys(others, 0.0)
        scores |= prior_art.best_by_words(store, words, fields, prior_art.named(others), len(others))
    return scores


def _by_vectors(documents: Sequence[Chunks], probe: Probe, encoder: Encoder) -> Matrix:
    """A row for each document: how specific its best chunk is, that chunk's cosine, then each element's best."""
    queries = np.vstack([probe.vector, probe.element_vectors])
    best = np.zeros((len(documents), len(probe.vector)), np.float32)
    cosines = np.zeros((len(documents), len(queries)), np.float32)
    for row, chunks in enumerate(documents):
        if len(allowed := chunks.vectors[(chunks.fields & probe.field_bits) != 0]):
            products = allowed @ queries.T
            best[row], cosines[row] = allowed[products[:, 0].argmax()], products.max(axis=0)
    # Only the static encoder knows what boilerplate looks like.
    commonness = encoder.commonness(best) if isinstance(encoder, StaticEncoder) else np.zeros(len(best), np.float32)
    return np.column_stack([(1 - commonness) * best.any(axis=1), cosines])


def _nearest(store: Store, vectors: VectorIndex, probe: Probe, scope: Scope, count: int) -> list[str]:
    """The nearest documents in scope.

    A narrow scope is listed and given to FAISS. Listing a wide one would take longer than the search, so there the
    engine sifts ever more of the nearest documents until enough are left, which gives the same ones.
    """
    if not probe.vector.any():  # the encoder knows none of the words
        return []
    if not scope.conditions:
        return vectors.nearest(probe.vector, count, fields=probe.field_bits)
    admitted = store.patents.count(scope.query)
    asked = 2 * count * store.patents.count() // max(1, admitted)
    while 0 < asked < min(admitted, prior_art.LARGEST_PAGE):
        near = vectors.nearest(probe.vector, asked, fields=probe.field_bits)
        kept = prior_art.in_scope(store, near, scope.query)
        if len(kept) >= count or len(near) < asked:
            return kept[:count]
        asked *= 4
    return vectors.nearest(probe.vector, count, list(store.patents.ids(scope.query)), probe.field_bits)


def _with_stand_ins(measured: Matrix, known: NDArray[np.bool_]) -> Matrix:
    """Gives a document that has no vectors yet the values that go with its place by BM25, so that it does not sink."""
    filled = np.zeros((len(known), measured.shape[1]), np.float32)
    filled[known] = measured
    if len(measured):
        filled[~known] = -np.sort(-measured, axis=0)[np.flatnonzero(~known) * len(measured) // len(known)]
    return filled
