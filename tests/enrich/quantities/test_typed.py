import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.quantities import read_range
from priorlight.errors import InputError


@pytest.mark.parametrize(
    ("typed", "low", "high", "unit"),
    [
        ("150K–200K", 150, 200, "K"),
        ("150-200 K", 150, 200, "K"),
        ("150 K to 200 K", 150, 200, "K"),
        ("[150 K TO 200 K]", 150, 200, "K"),
        ("[150 TO 200 K]", 150, 200, "K"),
        ("[* TO 5 mm]", None, 0.005, "mm"),
        (">=5 MPa", 5e6, None, "MPa"),
        ("<100 nm", None, 1e-7, "nm"),
        ("=37 °C", 310.15, 310.15, "°C"),
        ("-40--10 °C", 233.15, 263.15, "°C"),
        ("5 mm", 0.005, 0.005, "mm"),
        ("12V", 12, 12, "V"),
        ("5 A", 5, 5, "A"),
        ("5 mm ±10%", 0.0045, 0.0055, "mm"),
        ("5-10 wt%", 5, 10, "wt%"),
        ("1e18-5e19 cm^-3", 1e24, 5e25, "cm^-3"),
        ("5-10 Δ°C", 5, 10, "Δ°C"),
        ("pH 6-8", 6, 8, "pH"),
        ("ph >7", 7, None, "pH"),
        ("pH [6 TO 8]", 6, 8, "pH"),
        ("refractive index 1.4-1.5", 1.4, 1.5, "refractive index"),
        ("1:2 to 3:1", 0.5, 3, "ratio"),
    ],
)
@pytest.mark.parametrize("rest", ["", ")", " or more", " AND 5 m", " NEAR3 film", " WITH a", " ADJ b"])
def test_reads_a_range_and_stops_at_its_end(typed, low, high, unit, rest):
    found = read_range(f"film {typed}{rest}", 5)
    quantity = found.quantity
    assert (quantity.start, quantity.end, quantity.low, quantity.high, found.unit) == (
        5,
        5 + len(typed),
        low,
        high,
        unit,
    )


@pytest.mark.parametrize(
    ("typed", "strict"),
    [("<5 m", (False, True)), (">5 m", (True, False)), ("≥5 m", (False, False)), ("{1 TO 5 m]", (True, False))],
)
def test_keeps_which_ends_are_strict(typed, strict):
    quantity = read_range(typed, 0).quantity
    assert (quantity.low_strict, quantity.high_strict) == strict


@pytest.mark.parametrize(
    "word",
    [
        "5G",
        "4K",
        "3D",
        "H2O",
        "IL-6",
        "802.11",
        "802.11g",
        "12A",
        "L2 cache",
        "2-propanol",
        "10-20",
        "pH sensor",
        "5mm*",
    ],
)
def test_leaves_words_alone(word):
    assert read_range(word, 0) is None


@pytest.mark.parametrize(
    ("typed", "cause", "position"),
    [
        ("5 kg to 10 m", "from mass to length", 8),
        ("200K-150", "no unit", 8),
        ("200-150 K", "ends below its start", 4),
        (">5 furlongs", "known unit", 2),
        ("[1 TO 5 mm", "then ]", 10),
        ("[1 mm TO many]", "number or", 9),
        ("[* TO *]", "both ends", 0),
        ("1:2:3", "more than two parts", 2),
        ("1:0", "zero", 2),
        ("1e99 km", "too large", 0),
    ],
)
def test_a_wrong_range_names_its_cause_and_place(typed, cause, position):
    with pytest.raises(InputError, match=cause) as raised:
        read_range(f"a {typed}", 2)
    assert raised.value.position == position + 2


PIECES = st.sampled_from([*"0159.,-−~±:/^×()[]{}<>=*% ", " to ", "e", "10", "mm", "°C", "dBm", "pH", "½", "²", "K"])


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.lists(PIECES, max_size=12).map("".join))
def test_any_text_is_a_word_an_ordered_range_or_a_clear_error(typed):
    try:
        found = read_range(typed, 0)
    except InputError as error:
        position = error.position
    else:
        position = found.quantity.end if found else 0
        assert (
            not found or None in (found.quantity.low, found.quantity.high) or found.quantity.low <= found.quantity.high
        )
    assert 0 <= position <= len(typed)
