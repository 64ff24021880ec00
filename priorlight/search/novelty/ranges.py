"""Compares the values that an element claims with those of a passage, in SI."""

import math
from collections.abc import Iterable

from priorlight.enrich.quantities import of_keys, property_of, widen
from priorlight.patent import Quantity
from priorlight.search.novelty.answers import Relation

CREDITS: dict[Relation, float] = {"inside": 1.0, "overlap": 0.8, "outside": 0.1, "absent": 0.0}
"""`outside` is above `absent` so that the chart shows the passage that gives the other value."""

type _End = tuple[float, int]


def closest(claimed: Quantity, found: Iterable[Quantity]) -> tuple[Relation, Quantity | None]:
    """The passage's value that comes nearest to disclosing the claimed one."""
    compared = ((relation(claimed, one), one) for one in found if _comparable(claimed, one))
    return max(compared, key=lambda pair: CREDITS[pair[0]], default=("absent", None))


def relation(claimed: Quantity, found: Quantity) -> Relation:
    """A value that is outside the claimed range as written, but not once `about` is allowed for, overlaps it."""
    (low, high), (found_low, found_high) = _ends(claimed), _ends(found)
    if low <= found_low and found_high <= high:
        return "inside"
    low, high = _ends(widen(claimed) if claimed.approximate else claimed)
    return "overlap" if found_low <= high and low <= found_high else "outside"


def _comparable(claimed: Quantity, found: Quantity) -> bool:
    """Of one unit, and not said to be on different bases or of different things."""
    if claimed.unit != found.unit or (claimed.basis and found.basis and claimed.basis != found.basis):
        return False
    wanted, given = _subject(claimed.unit, claimed.of), _subject(found.unit, found.of)
    return not wanted or not given or not wanted.isdisjoint(given)


def _ends(quantity: Quantity) -> tuple[_End, _End]:
    """Each end with a nudge inwards if it is strict, so that ends compare as tuples."""
    floor = -math.inf if property_of(quantity.unit).signed else 0.0
    low = floor if quantity.low is None else quantity.low
    high = math.inf if quantity.high is None else quantity.high
    return (low, quantity.low_strict), (high, -quantity.high_strict)


def _subject(unit: str, of: str | None) -> frozenset[str]:
    """That 500 °C is "a temperature" does not say what it is of."""
    return of_keys(of or "") - of_keys(property_of(unit).name)
