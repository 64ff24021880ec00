"""Reads quantities in documents and in queries. `docs/quantities.md` describes the grammar and its data files."""

from priorlight.enrich.quantities.scales import SIGNIFICANT_DIGITS, Property
from priorlight.enrich.quantities.stage import Parsed, apply, find_quantities, parse
from priorlight.enrich.quantities.typed import TypedRange, read_range
from priorlight.enrich.quantities.values import in_unit, of_keys, properties, property_of, stored_unit, widen
from priorlight.enrich.quantities.vocabulary import version

__all__ = [
    "SIGNIFICANT_DIGITS",
    "Parsed",
    "Property",
    "TypedRange",
    "apply",
    "find_quantities",
    "in_unit",
    "of_keys",
    "parse",
    "properties",
    "property_of",
    "read_range",
    "stored_unit",
    "version",
    "widen",
]
