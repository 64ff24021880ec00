"""The grammar of units, and that a value is the same number in whatever unit it is written."""

import math
from collections import defaultdict
from decimal import Context, Decimal, Inexact
from functools import cache

import pint
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.quantities import find_quantities, in_unit, properties, read_range
from priorlight.enrich.quantities.rows import items, rows
from priorlight.enrich.quantities.vocabulary import vocabulary


@cache
def registry():
    return pint.UnitRegistry()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[("mS", "millisiemens"), ("ms", "millisecond"), ("mM", "millimolar"), ("mm", "millimeter")],
        *[("MPa", "megapascal"), ("mPa·s", "millipascal * second"), ("mPa.s", "millipascal * second")],
        *[("KHZ", "kilohertz"), ("Kilometres", "kilometer"), ("micro-liters", "microliter"), ("mils", "thou")],
        *[("square feet", "foot ** 2"), ("cubic centimeters per minute", "cm ** 3 / minute"), ("m²", "m ** 2")],
        *[("meters per second squared", "m / s ** 2"), ("m s−1", "m / s"), ("gcm^-3", "g / cm ** 3")],
        *[("J per mol-K", "J / mol / K"), ("W/(m·K)", "W / m / K"), ("W/mK", "W / m / K"), ("J/kgK", "J / kg / K")],
        *[("W/m2K", "W / m ** 2 / K"), ("cm2/Vs", "cm ** 2 / V / s"), ("Ωcm", "ohm * cm"), ("ohm-cm", "ohm * cm")],
        *[("sccm", "cm ** 3 / minute"), ("mTorr", "millitorr"), ("mm Hg", "mmHg"), ("mAh/g", "mA * hour / g")],
        *[("cP", "centipoise"), ("ppm", "ppm"), ("dtex", "dtex"), ("kDa", "kg / mol"), ("g/10 min", "dg / minute")],
        *[("kg/cm2", "kgf / cm ** 2"), ("N·m", "N * m"), ("kilowatt-hours", "kWh"), ("ppm/° C.", "ppm / K")],
        *[("mg/kg/day", "mg / kg / day"), ("Mbit/s", "Mbit / s"), ("atoms/cm3", "1 / cm ** 3"), ("rad", "radian")],
        *[("nT/year", "nT / year"), ("dBm", "dBm"), ("° F.", "degF")],
    ],
)
def test_composes_the_unit_that_pint_means(written, meant):
    (found,) = find_quantities(f"of 5 {written} in all")
    assert found.low == pytest.approx(registry().Quantity(5, meant).m_as(found.unit), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "units",
    [
        ("J", "N·m"),
        ("Hz", "Bq", "mg/kg/day"),
        ("Gy", "Sv", "J/kg"),
        ("Ω", "Ω/sq"),
        ("%", "phr", "°", "dB", "bytes", "equiv", "sr"),
    ],
)
def test_keeps_apart_properties_with_the_same_dimensions(units):
    assert len({find_quantities(f"5 {unit}")[0].unit for unit in units}) == len(units)


def test_knows_over_eighty_properties_and_pint_names_each_si_one():
    si = [known.unit for known in properties() if "**" in known.unit and "_" not in known.unit]
    assert len(properties()) >= 80
    assert [unit for unit in si if f"{registry().Unit(unit):D}" != unit] == []


@cache
def spellings():
    """For each property, every symbol and name in the data file, with each prefix that a symbol takes."""
    found = defaultdict(list)
    for _, (definition, symbols, prefixes, names) in rows("quantity-units.txt", *"dspn"):
        prefixed = [prefix + symbol for prefix in ["", *prefixes.split()] for symbol in items(symbols)]
        for spelling in [*prefixed, *items(names)] if definition != "count" else []:
            unit = vocabulary().default_sense(spelling) or vocabulary().units.named(spelling)
            assert unit, spelling
            if not unit.logarithmic:
                found[unit.property.unit].append((spelling, unit))
    return found


def test_every_spelling_reads_the_same_in_a_query_and_a_document():
    for spelling, unit in (pair for pairs in spellings().values() for pair in pairs):
        typed = read_range(f"2.5-7.5 {spelling}", 0)
        assert typed, spelling
        assert (typed.quantity.unit, typed.unit) == (unit.property.unit, spelling.rstrip("."))
        if spelling not in vocabulary().noise.senses:
            (found,) = find_quantities(f"from 2.5 to 7.5 {spelling}")
            assert (found.low, found.high) == (typed.quantity.low, typed.quantity.high), spelling


@st.composite
def one_value_in_two_units(draw):
    """Two ways to write exactly the same value, each in at most 20 digits."""
    pairs = spellings()[draw(st.sampled_from(sorted(spellings())))]
    (first, a), (second, b) = draw(st.sampled_from(pairs)), draw(st.sampled_from(pairs))
    # A multiple of the factor's odd part has a finite decimal in both units.
    denominator = (a.step / b.step).denominator
    odd = denominator // math.gcd(denominator, 10**60)
    value = Decimal(draw(st.integers(1, 99_999)) * odd).scaleb(-draw(st.integers(0, 6)))
    other = a.step * value.as_integer_ratio()[0] / value.as_integer_ratio()[1] / b.step
    other += (a.offset - b.offset) / b.step
    try:
        exact = Context(prec=20, traps=[Inexact])
        return (exact.plus(value), first), (exact.divide(other.numerator, other.denominator), second)
    except Inexact:  # π, and the like
        return (Decimal(1), first), (Decimal(1), first)


@settings(derandomize=True, max_examples=1500, deadline=None, database=None)
@given(one_value_in_two_units())
def test_a_value_is_the_very_end_of_a_range_typed_in_any_other_unit(written):
    (value, unit), (same, other_unit) = written
    if unit in vocabulary().noise.senses:  # a document needs a clue for these, and a query does not
        stored = read_range(f"={value:.20E} {unit}", 0).quantity
    else:
        (stored,) = find_quantities(f"of {value:.20E} {unit}")
    at_least, at_most = (read_range(f"{sign}{same:.20E} {other_unit}", 0).quantity for sign in (">=", "<="))
    assert (stored.unit, stored.low, stored.high) == (at_least.unit, at_least.low, at_most.high)
    assert in_unit(stored.low, other_unit, stored_as=stored.unit) == pytest.approx(float(same), rel=1e-7, abs=1e-8)


@pytest.mark.parametrize(
    "same",
    [
        ("100 nm", "0.1 µm", "1000 Å"),
        ("-40 °C", "-40 °F", "233.15 K"),
        ("760 Torr", "1 atm", "1013.25 mbar"),
        ("30 dBm", "1 W", "0 dBW"),
        ("10 kDa", "10,000 g/mol"),
        ("500 ppm", "0.05%", "500 mg/kg"),
        ("20 min", "1/3 h"),
    ],
)
def test_equal_values_are_the_same_number(same):
    assert len({(found.unit, found.low) for text in same for found in find_quantities(text)}) == 1
