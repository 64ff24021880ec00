import pytest

from priorlight.enrich.quantities import find_quantities, in_unit, property_of, stored_unit, widen
from priorlight.errors import InputError


@pytest.mark.parametrize(
    ("value", "stored_as", "unit", "shown"),
    [
        (173.15, "kelvin", "°C", -100),
        (310.927777778, "kelvin", "°F", 100),
        (5, "delta_degC", "°F", 9),
        (1, "watt", "dBm", 30),
        (0.0833333333333, "kelvin / second", "°C/min", 5),
        (1.45, "refractive_index", "refractive index", 1.45),
    ],
)
def test_shows_a_stored_value_in_the_typed_unit(value, stored_as, unit, shown):
    assert in_unit(value, unit, stored_as=stored_as) == shown


def test_refuses_an_unknown_unit_or_one_of_another_property():
    with pytest.raises(InputError, match='Unknown unit "furlong"'):
        stored_unit("furlong")
    with pytest.raises(InputError, match="measures mass, not length"):
        in_unit(1, "kg", stored_as="meter")


@pytest.mark.parametrize(
    ("unit", "name", "signed"),
    [
        ("wt%", "percentage", False),
        ("°C", "temperature", False),
        ("mV", "voltage", True),
        ("m/kg", "meter / kilogram", True),
    ],
)
def test_names_a_unit_s_property_and_whether_it_can_be_negative(unit, name, signed):
    found = property_of(stored_unit(unit))
    assert (found.name, found.signed) == (name, signed)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("about 10-20 m", (9, 22)),
        ("at least about -10 V", (-11, None)),
        ("about 500 °C", (723.15, 823.15)),
        ("about 0 °C", (271.15, 275.15)),
        ("about 1 K", (0.9, 1.1)),
        ("a pH of about 7", (6.7, 7.3)),
    ],
)
def test_widens_an_approximate_value(text, ends):
    wider = widen(*find_quantities(text))
    assert (wider.low, wider.high) == ends
