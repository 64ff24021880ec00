"""Gathers the candidates: the best by BM25 and the best by FAISS, each with both scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.query.fields import BODY, PASSAGE_FIELDS
from priorlight.search.novelty.scope import Scope
from priorlight.store import prior_art
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex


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

    ids: list[str]
    words: Matrix
    """BM25, as a share of the best."""
    chunk: Matrix
    """The cosine of the chunk nearest to the whole claim."""
    elements: Matrix
    """For each element, the cosine of the chunk nearest to it."""
    warnings: list[str]


def retrieve(store: Store, vectors: VectorIndex, probe: Probe, scope: Scope, count: int) -> Candidates:
    near = _nearest(store, vectors, probe, scope, count)
    scores = prior_art.best_by_words(store, probe.text, probe.fields or BODY, scope.query, count)
    if others := [one for one in near if one not in scores]:
        found = prior_art.best_by_words(store, probe.text, probe.fields or BODY, prior_art.named(others), len(others))
        scores |= dict.fromkeys(others, 0.0) | found
    ids = sorted(scores, key=lambda one: (-scores[one], one))
    words = np.array([scores[one] for one in ids], np.float32)
    queries = np.vstack([probe.vector, probe.element_vectors])
    cosines = np.zeros((len(ids), len(queries)), np.float32)
    held = vectors.chunks(ids)
    for row, one in enumerate(ids):
        if chunks := held.get(one):
            cosines[row] = (chunks.vectors[(chunks.fields & probe.field_bits) != 0] @ queries.T).max(axis=0, initial=0)
    _stand_in(cosines, np.array([one in held for one in ids], np.bool_))
    stale = len(ids) - len(held)
    warnings = [f"{stale} candidates have no vectors from today's encoder yet. Only their words find such documents."]
    return Candidates(
        ids, words / (words.max(initial=0) or 1), cosines[:, 0], cosines[:, 1:], warnings if stale else []
    )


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


def _stand_in(cosines: Matrix, known: NDArray[np.bool_]) -> None:
    """Gives a document that has no vectors yet the cosines that go with its place by BM25, so that it does not sink."""
    if known.any() and not known.all():
        ranked = -np.sort(-cosines[known], axis=0)
        cosines[~known] = ranked[np.flatnonzero(~known) * len(ranked) // len(known)]
