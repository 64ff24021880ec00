"""Finds two documents that disclose more together than either does alone."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from priorlight.search.novelty.answers import Hit, Pair, Row, Source, WeightedElement

_PAIRS = 5


def best_pairs(elements: Sequence[WeightedElement], hits: Sequence[Hit]) -> list[Pair]:
    """Those that disclose the most weight, then those that score best. Each must add an element to the other."""
    weights = np.array([element.weight for element in elements])
    scores = np.array([[row.score for row in hit.chart] for hit in hits])
    disclosed = np.array([[row.verdict == "disclosed" for row in hit.chart] for hit in hits], np.bool_) & (weights > 0)
    merits = {
        (a, b): (float((disclosed[a] | disclosed[b]) @ weights), float(np.maximum(scores[a], scores[b]) @ weights))
        for a, b in combinations(range(len(hits)), 2)
        if (disclosed[a] > disclosed[b]).any() and (disclosed[b] > disclosed[a]).any()
    }
    return [
        Pair(
            (hits[a].id, hits[b].id),
            round(merits[a, b][1], 3),
            bool((disclosed[a] | disclosed[b] | (weights == 0)).all()),
            [_source(hits[a], hits[b], place) for place in range(len(elements))],
        )
        for a, b in sorted(merits, key=merits.__getitem__, reverse=True)[:_PAIRS]
    ]


def _source(first: Hit, second: Hit, place: int) -> Source:
    def merit(row: Row) -> tuple[bool, float]:
        return row.verdict == "disclosed", row.score

    hit = max(first, second, key=lambda one: merit(one.chart[place]))
    return Source(hit.id, hit.chart[place].verdict, hit.chart[place].location)
