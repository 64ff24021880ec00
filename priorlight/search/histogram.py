"""The spread of one property over an answer set.

Each bin is a range query, and is counted by running it. So narrowing to a bin finds exactly the hits that it shows.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from priorlight.enrich.quantities import in_unit, property_of, read_range, stored_unit
from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.query.fields import fields_of
from priorlight.query.tree import Options, Range, walk
from priorlight.search.freshness import stale_warnings
from priorlight.search.prepare import Prepared, prepare
from priorlight.store.answer_sets import narrowed, sample, total
from priorlight.store.facets import count_each
from priorlight.store.store import Store

MOST_BINS = 50

_SAMPLED_HITS = 40
_OUTLIERS = 0.05
_LOGARITHMIC_FROM = 100
"""Values whose largest is so many times their smallest get bins that grow."""
_ROUND_DIGITS = (1, 2, 5)


@dataclass(frozen=True, slots=True)
class Axis:
    """Which values count."""

    unit: str
    of: str | None = None
    fields: Sequence[str] = ()
    open_ended: bool = False
    approximate: bool = False

    def query(self, low: float | None, high: float | None) -> str:
        ends = " TO ".join("*" if end is None else f"{end:.12g}" for end in (low, high))
        close = "]" if high is None else "}"
        named = read_range(f"{self.unit} [1 TO 2]", 0)  # pH and its like stand before their numbers
        if named and named.quantity.end == len(f"{self.unit} [1 TO 2]"):
            return self._around(f"{self.unit} [{ends}{close}")
        if high is None:
            return self._around(f"[{low:.12g} {self.unit} TO *]")
        return self._around(f"[{ends} {self.unit}{close}")

    def _around(self, text: str) -> str:
        text = text if self.open_ended else f"closed({text})"
        text = f"of({self.of}, {text})" if self.of else text
        return f"{','.join(self.fields)}:({text})" if self.fields else text


@dataclass(frozen=True, slots=True)
class Bin:
    low: float | None
    """Included. The first bin has none."""
    high: float | None
    """Left out. The last bin has none."""
    count: int
    """The hits with a value or range that reaches into the bin."""
    query: str


@dataclass(frozen=True, slots=True)
class Histogram:
    total: int
    with_value: int
    """The hits that are in any bin."""
    property: str
    unit: str
    bins: list[Bin]
    warnings: list[str]


def round_edges(low: float, high: float, bins: int) -> list[float]:
    """Round numbers from `low` or below to above `high`, which make about `bins` bins or fewer."""
    if low > 0 and high / low >= _LOGARITHMIC_FROM:
        first, last = math.floor(math.log10(low)), math.floor(math.log10(high)) + 1
        if (last - first) * len(_ROUND_DIGITS) <= bins:
            edges = [digit * 10.0**power for power in range(first, last + 1) for digit in _ROUND_DIGITS]
        else:
            stride = math.ceil((last - first) / bins)
            edges = [10.0**power for power in range(first, last + stride, stride)]
    else:
        least = ((high - low) or abs(low) or 1) / bins
        power = 10.0 ** math.floor(math.log10(least))
        step = next(digit * power for digit in (*_ROUND_DIGITS, 10, 20) if digit * power >= least)
        edges = [place * step for place in range(math.floor(low / step) - 1, math.floor(high / step) + 3)]
    edges = sorted({float(f"{edge:.12g}") for edge in edges})
    return edges[bisect_right(edges, low) - 1 : bisect_right(edges, high) + 1]


def _values(patent: Patent, ranges: Sequence[Range]) -> set[float]:
    return {
        end
        for passage, fields in zip(patent.passages(), fields_of(patent), strict=True)
        for quantities, implied in ((passage.quantities, False), (passage.implied, True))
        for quantity in quantities
        if any(one.interval.accepts(quantity, implied=implied) and fields & set(one.fields) for one in ranges)
        for end in (quantity.low, quantity.high)
        if end is not None
    }


def _edges(patents: Sequence[Patent], ranges: Sequence[Range], bins: int) -> list[float]:
    values = [value for patent in patents for value in _values(patent, ranges)]
    if not values:
        return []
    if min(values) >= 0:  # a lone 0 should not rule out growing bins
        values = [value for value in values if value] or values
    ends = np.quantile(values, _OUTLIERS, method="lower"), np.quantile(values, 1 - _OUTLIERS, method="higher")
    interval = ranges[0].interval
    low, high = sorted(in_unit(float(end), interval.typed_unit, stored_as=interval.unit) for end in ends)
    return round_edges(low, high, bins)


def _prepared(store: Store, axis: Axis, text: str) -> Prepared:
    try:
        return prepare(store, text, Options(approximate=axis.approximate))
    except InputError as error:
        raise InputError(f"The histogram cannot count {text}. {error}") from error


def histogram(store: Store, prepared: Prepared, axis: Axis, bins: int, edges: Sequence[float] | None) -> Histogram:
    """Without `edges`, they are round numbers that span the values in a sample of the hits."""
    measured, hits = property_of(stored_unit(axis.unit)), total(store, prepared.query)
    any_value = _prepared(store, axis, f"{axis.query(None, 1)} OR {axis.query(1, None)}")
    ranges = [node for node in walk(any_value.tree) if isinstance(node, Range)]
    if edges is None:
        edges = _edges(sample(store, narrowed(prepared.query, any_value.query), _SAMPLED_HITS), ranges, bins)
    bounds = list(pairwise([None, *edges, None])) if edges else []
    queries = [axis.query(low, high) for low, high in bounds]
    conditions = [any_value.query, *(_prepared(store, axis, query).query for query in queries)]
    with_value, *counts = count_each(store, prepared.query, conditions)
    found = [Bin(*ends, count, query) for ends, count, query in zip(bounds, counts, queries, strict=True)]
    return Histogram(hits, with_value, measured.name, axis.unit, found, [*prepared.warnings, *stale_warnings(store)])
