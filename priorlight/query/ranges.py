"""What it takes for a document's quantity to answer a range."""

import math
import sys
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from priorlight.patent import Basis, Quantity
lazy from priorlight.enrich.quantities import of_keys, property_of, widen

type Point = tuple[float, int]
"""A number, with -1 for just under it, 0 for itself, or 1 for just over it. Strict ends so compare like any other."""
type Stretch = tuple[Point, Point]
type Relation = Literal["overlaps", "within", "covers"]

BOTTOM: Point = (-math.inf, 0)
TOP: Point = (math.inf, 0)
LEAST_FINITE: Point = (-sys.float_info.max, 0)
MOST_FINITE: Point = (sys.float_info.max, 0)


def ends(quantity: Quantity) -> Stretch:
    low = BOTTOM if quantity.low is None else (quantity.low, int(quantity.low_strict))
    high = TOP if quantity.high is None else (quantity.high, -int(quantity.high_strict))
    return low, high


def loose_reading(quantity: Quantity, *, implied: bool) -> Quantity | None:
    """What the `approximate` option searches, besides the values that are stated."""
    return widen(quantity) if quantity.approximate else quantity if implied else None


@dataclass(frozen=True)
class Interval:
    """A range that a query asks for, in the stored `unit`."""

    unit: str
    low: Point
    high: Point
    typed_unit: str
    basis: Basis | None = None
    relation: Relation = "overlaps"
    closed: bool = False
    of: str | None = None
    approximate: bool = False

    @cached_property
    def lows(self) -> list[Stretch]:
        """Where a quantity's low end may lie."""
        bottom = LEAST_FINITE if self.closed else BOTTOM
        if self.relation != "within":
            return [(bottom, self.high if self.relation == "overlaps" else self.low)]
        # "Up to 0.25%" lies within 0-0.3%, because an amount cannot be negative.
        from_zero = not self.closed and BOTTOM < self.low <= (0, 0) and not property_of(self.unit).signed
        return [(max(self.low, bottom), TOP), *([(BOTTOM, BOTTOM)] if from_zero else [])]

    @cached_property
    def highs(self) -> Stretch:
        """Where a quantity's high end may lie."""
        top = MOST_FINITE if self.closed else TOP
        if self.relation == "within":
            return self.low, min(self.high, top)
        return self.low if self.relation == "overlaps" else self.high, top

    @cached_property
    def subject(self) -> frozenset[str]:
        """The keys that a quantity's `of` must have."""
        return of_keys(self.of) if self.of else frozenset()

    def holds(self, quantity: Quantity) -> bool:
        low, high = ends(quantity)
        return self.highs[0] <= high <= self.highs[1] and any(least <= low <= most for least, most in self.lows)

    def accepts(self, quantity: Quantity, *, implied: bool) -> bool:
        if quantity.unit != self.unit or (self.basis and quantity.basis and self.basis != quantity.basis):
            return False
        if self.subject and not (quantity.of and self.subject <= of_keys(quantity.of)):
            return False
        if not implied and self.holds(quantity):
            return True
        loose = loose_reading(quantity, implied=implied) if self.approximate else None
        return loose is not None and self.holds(loose)
