"""Spells quantities as tokens, so that a range can stand in a proximity rule like a word.

Each end of a quantity gets a key that sorts as the numbers do, and a token for each prefix of that key. The ends that
lie above or below a bound are then those with one of a few dozen tokens.
"""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from priorlight.patent import Quantity
from priorlight.query.layout import Value
from priorlight.query.ranges import BOTTOM, LEAST_FINITE, MOST_FINITE, TOP, Point, ends, loose_reading
lazy from priorlight.enrich.quantities import of_keys

type Side = Literal["low", "high"]

_DIGITS = "0123456789"
_NUDGES = "-./"
"""Just under a number, the number and just over it. They sort before the digits, so 1.5 comes before 1.51."""
_MAGNITUDE = 3
"""The digits of a key that give the sign and the power of ten."""
_PRECISION = 12
_EXTREMES = {BOTTOM: "0", LEAST_FINITE: "1", MOST_FINITE: "8", TOP: "9"}
"""Quantities have powers of ten from -99 to 99, and so keys from 151 to 849."""


def _key(point: Point) -> str:
    number, nudge = point
    if point in _EXTREMES:
        return _EXTREMES[point]
    if number == 0:
        return "500" + _NUDGES[nudge + 1]
    mantissa, power = f"{abs(number):.{_PRECISION - 1}e}".split("e")
    digits = int(mantissa.replace(".", ""))
    code, digits = (750 + int(power), digits) if number > 0 else (250 - int(power), 10**_PRECISION - digits)
    return f"{code:03}{f'{digits:0{_PRECISION}}'.rstrip('0')}{_NUDGES[nudge + 1]}"


@lru_cache(maxsize=4096)
def _stem(unit: str, side: Side, loose: bool) -> str:
    tag = urlsafe_b64encode(hashlib.blake2b(unit.encode(), digest_size=6).digest()).decode()
    return f"_{side[0].upper() if loose else side[0]}{tag}"


@lru_cache(maxsize=1 << 15)
def _prefixes(unit: str, side: Side, loose: bool, point: Point) -> str:
    return "|".join(accumulate(_key(point), initial=_stem(unit, side, loose))).partition("|")[2]


def basis_token(basis: str) -> str:
    return f"_b{basis}"


@lru_cache(maxsize=4096)
def of_token(key: str) -> str:
    return "_o" + "_".join(key.replace("|", " ").split())


def _end_tokens(quantity: Quantity, *, loose: bool) -> list[str]:
    low, high = ends(quantity)
    return [_prefixes(quantity.unit, "low", loose, low), _prefixes(quantity.unit, "high", loose, high)]


def value_tokens(value: Value) -> list[str]:
    """What is stacked on a value's position. Its loose reading, for the `approximate` option, has tokens apart."""
    quantity = value.quantity
    tokens = [] if value.implied else _end_tokens(quantity, loose=False)
    if reading := loose_reading(quantity, implied=value.implied):
        tokens += _end_tokens(reading, loose=True)
    if quantity.basis:
        tokens.append(basis_token(quantity.basis))
    if quantity.of:
        tokens += map(of_token, of_keys(quantity.of))
    return tokens


def tokens_between(unit: str, side: Side, least: Point, most: Point, *, loose: bool) -> list[str]:
    """The fewest tokens that find each end from `least` to `most`, and no other."""
    first, last = _key(least), _key(most)

    def cover(prefix: str) -> Iterator[str]:
        if prefix < first[: len(prefix)] or prefix[: len(last)] > last:
            return
        cut_below = first.startswith(prefix) and prefix != first
        cut_above = last.startswith(prefix) and prefix != last
        if prefix and not cut_below and not cut_above:
            yield prefix
            return
        for symbol in _DIGITS if len(prefix) < _MAGNITUDE else _NUDGES + _DIGITS:
            yield from cover(prefix + symbol)

    return [_stem(unit, side, loose) + prefix for prefix in cover("")] if least <= most else []
