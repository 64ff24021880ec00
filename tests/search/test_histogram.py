import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.errors import InputError
from priorlight.patent import Passage, Patent
from priorlight.search.histogram import Axis, histogram, round_edges
from priorlight.search.prepare import prepare

TEXTS = [
    "The film has a thickness of 15 nm and is annealed at 373.15 K.",
    "The film has a thickness of 0.02 µm and a width of 5 mm. It is washed at pH 7.",
    "The film has a thickness of 18 to 35 nm and is cooled to -40 °C.",
    "The film has a thickness of at least 25 nm.",
    "The film contains 5 wt% of tin and 30 vol% of pores.",
    "The plate has a thickness of 12 nm.",
]


@pytest.fixture(scope="module")
def films(make_store):
    patents = [Patent(f"note-{number}", description=[Passage(text)]) for number, text in enumerate(TEXTS)]
    return make_store(
        [*patents, Patent("claimed", claims=[Passage("1. A film that is 11 nm thick.")])], ("quantities",)
    )


def spread(store, axis, edges=None):
    return histogram(store, prepare(store, "film"), axis, 10, edges)


@pytest.mark.parametrize(
    ("axis", "edges", "with_value", "counts"),
    [
        (Axis("nm"), [10, 20, 30], 4, [0, 3, 2, 2]),
        (Axis("nm", of="thickness", fields=["description"]), [10, 20, 30], 3, [0, 2, 2, 1]),
        (Axis("nm", open_ended=True), [10, 20, 30], 5, [0, 3, 3, 3]),
        (Axis("µm", fields=["claims", "title"]), [0.011], 1, [0, 1]),
        (Axis("°C"), [-40, 100], 2, [0, 1, 1]),
        (Axis("pH"), [6, 8], 1, [0, 1, 0]),
        (Axis("wt%"), [10], 1, [1, 0]),
        (Axis("%"), [10], 1, [1, 1]),
    ],
)
def test_a_bin_counts_the_hits_with_a_value_that_reaches_into_it(films, axis, edges, with_value, counts):
    found = spread(films, axis, edges)
    assert (found.total, found.with_value, [one.count for one in found.bins]) == (6, with_value, counts)


def test_edges_are_found_in_the_unit_asked_for(films):
    found = spread(films, Axis("°C"))
    assert (found.property, [one.low for one in found.bins]) == ("temperature", [None, *range(-40, 121, 20)])
    assert [one.low for one in found.bins if one.count] == [-40, 100]


def test_hits_with_no_value_make_no_bins(films):
    found = spread(films, Axis("MPa"))
    assert (found.with_value, found.bins) == (0, [])


@pytest.mark.parametrize(
    ("axis", "cause"),
    [(Axis("blorps"), "blorps"), (Axis("nm", fields=["clams"]), "claims"), (Axis("nm", of="thick*"), "in full")],
)
def test_a_faulty_axis_is_refused(films, axis, cause):
    with pytest.raises(InputError, match=cause):
        spread(films, axis)


@pytest.mark.parametrize(
    ("low", "high", "bins", "edges"),
    [
        (12, 47, 4, [10, 20, 30, 40, 50]),
        (0.1, 0.3, 2, [0.1, 0.2, 0.3, 0.4]),
        (3, 400, 12, [2, 5, 10, 20, 50, 100, 200, 500]),
        (3, 4e5, 3, [1, 100, 1e4, 1e6]),
    ],
)
def test_edges_are_round(low, high, bins, edges):
    assert round_edges(low, high, bins) == edges


@settings(derandomize=True)
@given(
    st.lists(st.tuples(st.integers(-(10**12), 10**12), st.integers(-40, 40)), min_size=2, max_size=2),
    st.integers(1, 50),
)
def test_edges_span_the_values_in_few_bins(ends, bins):
    low, high = sorted(float(f"{digits}e{power}") for digits, power in ends)
    edges = round_edges(low, high, bins)
    assert edges[0] <= low <= high < edges[-1]
    assert len(edges) <= bins + 3
