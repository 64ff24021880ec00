"""What it takes for a document's quantity to answer a range."""

import math

from priorlight.patent import Quantity

type Point = tuple[float, int]
"""A number, with -1 for just under it, 0 for itself, or 1 for just over it. Strict ends so compare like any other."""

BOTTOM: Point = (-math.inf, 0)
TOP: Point = (math.inf, 0)


def ends(quantity: Quantity) -> tuple[Point, Point]:
    low = BOTTOM if quantity.low is None else (quantity.low, int(quantity.low_strict))
    high = TOP if quantity.high is None else (quantity.high, -int(quantity.high_strict))
    return low, high
