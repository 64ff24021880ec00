import pytest

from priorlight.enrich.quantities import find_quantities
from priorlight.search.novelty.ranges import closest


@pytest.mark.parametrize(
    ("claimed", "passage", "relation"),
    [
        ("10 to 50 nm", "0.02 µm", "inside"),
        ("10 to 50 nm", "10 nm", "inside"),
        ("10 to 50 nm", "40-80 nm", "overlap"),
        ("10 to 50 nm", "5-80 nm", "overlap"),
        ("10 to 50 nm", "below 1 µm", "overlap"),
        ("10 to 50 nm", "200 nm", "outside"),
        ("10 to 50 nm", "20 kg", "absent"),
        ("10 to 50 nm", "first 200 nm and then 30 nm", "inside"),
        ("150 to 200 K", "-100 °C", "inside"),
        ("less than 100 nm", "100 nm", "outside"),
        ("100 nm or more", "less than 100 nm", "outside"),
        ("at most 100 nm", "100 nm", "inside"),
        ("0 to 0.3%", "up to 0.25%", "inside"),
        ("about 50 nm", "52 nm", "overlap"),
        ("5-10 wt%", "7 vol%", "absent"),
        ("a thickness of 10-50 nm", "a diameter of 20 nm", "absent"),
        ("a thickness of 10-50 nm", "a layer 20 nm thick", "inside"),
        ("0.2-0.3 wt% Mg", "0.25 wt% silicon and 7 wt% magnesium", "outside"),
        ("a temperature of 500-600 °C", "a melting point of 550 °C", "inside"),
    ],
)
def test_values_are_compared_in_si(claimed, passage, relation):
    [quantity] = find_quantities(claimed)
    assert closest(quantity, find_quantities(passage))[0] == relation
