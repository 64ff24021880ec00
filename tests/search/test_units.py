"""A value in any unit is found by a query in any other unit of its property, at the very ends of the range too."""

import itertools
import random
from decimal import Decimal

import pytest

from priorlight.patent import Passage, Patent
from priorlight.search.prepare import prepare

# Each unit's size, and for temperatures its zero, in a base that keeps all conversions exact.
PROPERTIES = {
    "length": {"nm": "1e-6", "µm": "1e-3", "mm": "1", "cm": "10", "m": "1000", "inches": "25.4", "ft": "304.8"},
    "time": {"ms": "0.001", "seconds": "1", "min": "60", "h": "3600", "days": "86400"},
    "pressure": {"Pa": "1", "kPa": "1000", "mbar": "100", "bar": "100000", "atm": "101325", "MPa": "1e6"},
    "density": {"mg/L": "0.001", "g/L": "1", "kg/m3": "1", "g/cm3": "1000", "mg/mL": "1"},
    "viscosity": {"cP": "1", "mPa·s": "1", "Pa·s": "1000"},
    "fraction": {"ppm": "1", "%": "10000"},
    "temperature": {"K": ("9", "0"), "°C": ("9", "2458.35"), "°F": ("5", "2298.35")},
}
# Each base value is a whole multiple of all the sizes, but for powers of ten.
MULTIPLES = {"length": "30.48", "time": "8.64", "pressure": "101.325", "temperature": "450"}


def written(base, scale, unit):
    size, zero = map(Decimal, scale if isinstance(scale, tuple) else (scale, "0"))
    return f"{((base - zero) / size).normalize():f} {unit}"


def cases():
    chance = random.Random(0)
    for name, units in PROPERTIES.items():
        step = Decimal(MULTIPLES.get(name, "1"))
        base = step * chance.randint(6, 9) + (Decimal("2458.35") if name == "temperature" else 0)
        yield name, base, step, units


@pytest.fixture(scope="module")
def values(make_store):
    patents = [
        Patent(f"{name} {unit}", f"It is {written(base, scale, unit)}.", abstract=[Passage("Text.")])
        for name, base, _, units in cases()
        for unit, scale in units.items()
    ]
    return make_store(patents, ["quantities"])


@pytest.mark.parametrize(("name", "base", "step", "units"), list(cases()), ids=list(PROPERTIES))
def test_any_unit_finds_any_other_at_the_very_ends(values, name, base, step, units):
    everything = {f"{name} {unit}" for unit in units}
    forms = {"[{at} TO {above}]": True, "within([{below} TO {at}])": True, ">{at}": False, "<{at}": False}
    for (unit, scale), (form, finds) in itertools.product(units.items(), forms.items()):
        below, at, above = (written(base + offset, scale, unit) for offset in (-step, 0, step))
        query = form.format(below=below, at=at, above=above)
        assert set(values.patents.ids(prepare(values, query).query)) == (everything if finds else set()), query
