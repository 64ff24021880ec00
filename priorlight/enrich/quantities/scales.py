"""What a unit measures and how large it is, in exact fractions worked out by Pint."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache
from typing import Any

lazy import pint

from priorlight.patent import Basis

SIGNIFICANT_DIGITS = 12

type Dimensions = tuple[tuple[str, int], ...]

_KIND = re.compile(r"\[([^\]]+)\]")
_ROUNDED = Context(prec=SIGNIFICANT_DIGITS)
_EXACT = Context(prec=200)
_LOUDEST = Decimal(2000)
"""Decibels far past any value that can be stored, and far short of an overflow."""


@dataclass(frozen=True, slots=True)
class Scale:
    """`x` of a unit is `x * factor + offset` of the base units in `dimensions`."""

    dimensions: Dimensions
    factor: Fraction
    offset: Fraction = Fraction(0)


@dataclass(frozen=True, slots=True)
class Property:
    """A kind of quantity. Unless it is `signed`, an open lower end stops at zero."""

    name: str
    unit: str
    signed: bool


class Unit:
    """Converts values from a unit as written to the stored unit of its property."""

    __slots__ = ("_denominator", "_factor", "_offset", "basis", "logarithmic", "offset", "property", "step")

    def __init__(
        self, measured: Property, factor: Fraction, offset: Fraction, basis: Basis | None, *, logarithmic: bool = False
    ) -> None:
        self.property, self.basis, self.logarithmic = measured, basis, logarithmic
        self.step, self.offset = factor, offset
        # One division, and so one rounding, makes equal values equal whatever their units.
        self._factor = Decimal(factor.numerator * offset.denominator)
        self._offset = Decimal(offset.numerator * factor.denominator)
        self._denominator = Decimal(factor.denominator * offset.denominator)

    def to_stored(self, value: Decimal) -> float:
        if self.logarithmic:
            value = 10 ** (value.min(_LOUDEST).max(-_LOUDEST) / 10)
        return float(_ROUNDED.divide(_EXACT.fma(value, self._factor, self._offset), self._denominator)) + 0.0

    def from_stored(self, stored: float) -> float:
        value = _EXACT.divide(_EXACT.fma(Decimal(repr(stored)), self._denominator, -self._offset), self._factor)
        if self.logarithmic:
            value = 10 * max(value, Decimal(0)).log10()
        # The stored value's last digit may be a rounding, which must not show: 1 h is not 0.999999999999 h.
        return float(f"{value:.{SIGNIFICANT_DIGITS - 3}g}") + 0.0


def rounded(value: float) -> float:
    return float(f"{value:.{SIGNIFICANT_DIGITS}g}")


@cache
def _registry() -> pint.UnitRegistry[Any]:
    return pint.UnitRegistry(non_int_type=Fraction)


@cache
def scale_of(definition: str) -> Scale:
    """Works out a Pint expression, in which each `[kind]` is a base unit of its own."""
    registry = _registry()
    try:
        one = registry.Quantity(registry.parse_expression(_KIND.sub("1", definition)))
        zero = registry.Quantity(Fraction(0), one.units).to_root_units()
        root = one.to_root_units()
    except Exception as error:  # Pint's parser lets the errors of Python's tokenizer and arithmetic through
        raise ValueError(f'Pint cannot read the definition "{definition}" ({error})') from error
    powers: list[tuple[str, Any]] = [*root.unit_items(), *((f"[{kind}]", 1) for kind in _KIND.findall(definition))]
    if root.magnitude <= zero.magnitude or any(power != int(power) for _, power in powers):
        raise ValueError(f'"{definition}" must be a positive multiple of whole powers of SI units')
    offset = Fraction(zero.magnitude)
    return Scale(_dimensions((name, int(power)) for name, power in powers), Fraction(root.magnitude) - offset, offset)


def product(powers: Iterable[tuple[Scale, int]]) -> Scale:
    """The scale of a compound unit. It has no offset: in °C/min, a degree is a difference."""
    factor, dimensions = Fraction(1), list[tuple[str, int]]()
    for scale, power in powers:
        factor *= scale.factor**power
        dimensions += [(name, exponent * power) for name, exponent in scale.dimensions]
    return Scale(_dimensions(dimensions), factor)


def _dimensions(powers: Iterable[tuple[str, int]]) -> Dimensions:
    total = Counter[str]()
    for name, power in powers:
        total[name] += power
    return tuple(sorted((name, power) for name, power in total.items() if power))


def stored_name(definition: str) -> str:
    return _KIND.sub(r"\1", definition)


def base_definition(dimensions: Dimensions) -> str:
    """The SI base units of a property that has no line of its own, written as Pint writes them."""

    def written(name: str, power: int) -> str:
        return ("kilogram" if name == "gram" else name) + (f" ** {power}" if power > 1 else "")

    above = " * ".join(written(name, power) for name, power in dimensions if power > 0)
    return " / ".join([above or "1", *(written(name, -power) for name, power in dimensions if power < 0)])
