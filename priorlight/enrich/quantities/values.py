"""What searches need to know of stored values: their properties, other units for them, and what they are of."""

from dataclasses import replace

from priorlight.enrich.quantities.intervals import as_difference
from priorlight.enrich.quantities.scales import Property, Unit, rounded
from priorlight.enrich.quantities.vocabulary import vocabulary
from priorlight.errors import InputError
from priorlight.patent import Quantity

_ABOUT = 0.1
_ABOUT_PH = 0.3
_LEAST_ABOUT_KELVIN = 2.0
_FREEZING = 273.15


def properties() -> list[Property]:
    return list(vocabulary().catalogue.properties.values())


def property_of(unit: str) -> Property:
    """The property of a stored unit. One that has no line in the data files is named by its unit."""
    return vocabulary().catalogue.properties.get(unit) or Property(unit, unit, signed=True)


def of_keys(phrase: str) -> frozenset[str]:
    """A quantity answers `of(phrase, …)` if its own `of` has each of the phrase's keys."""
    return vocabulary().synonyms.keys(phrase)


def stored_unit(unit: str) -> str:
    return _typed(unit).property.unit


def in_unit(value: float, unit: str, *, stored_as: str) -> float:
    """A stored value in a unit as typed."""
    if unit == stored_as:
        return value
    typed = _typed(unit)
    if (stored_as, typed.property.unit) == ("delta_degC", "kelvin"):
        typed = as_difference(vocabulary(), typed)
    if typed.property.unit != stored_as:
        raise InputError(f'"{unit}" measures {typed.property.name}, not {property_of(stored_as).name}.')
    return typed.from_stored(value)


def _typed(unit: str) -> Unit:
    words = vocabulary()
    if named := words.named.get(unit.lower()):
        return named.unit
    if found := words.default_sense(unit) or words.units.named(unit):
        return found
    raise InputError(f'Unknown unit "{unit}". Write it as in a query, such as °C, nm or mg/L.')


def widen(quantity: Quantity) -> Quantity:
    """What `about` may be taken to cover."""

    def margin(value: float) -> float:
        if quantity.unit == "kelvin":  # a tenth of 298 K would take "about 25 °C" below freezing
            return min(_ABOUT * abs(value), max(_LEAST_ABOUT_KELVIN, _ABOUT * abs(value - _FREEZING)))
        return _ABOUT_PH if quantity.unit == "pH" else _ABOUT * abs(value)

    low, high = quantity.low, quantity.high
    return replace(
        quantity,
        low=None if low is None else rounded(low - margin(low)),
        high=None if high is None else rounded(high + margin(high)),
    )
