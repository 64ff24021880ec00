import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.pipeline import enrich
from priorlight.enrich.quantities import SIGNIFICANT_DIGITS, find_quantities
from priorlight.patent import Passage, Patent


def test_fills_each_passage_in_its_own_language_and_replaces_what_was_there():
    claims = [Passage("1.500 m"), Passage("1.500 m", language="en"), Passage("bei Raumtemperatur")]
    patent = Patent("DE1", title="Seil von 2 m", language="de", claims=claims)
    for _ in range(2):
        enrich([patent], ["quantities"])
    assert [[found.low for found in passage.quantities] for passage in patent.passages()] == [[2], [1500], [1.5], []]
    assert len(claims[2].implied) == 1


PIECES = st.sampled_from(
    [
        *"0159.,;-−~±:/^×()<>≤=%½²İ \t\n",
        *(" ", " to ", " and ", " or more", " of ", "about ", "between ", "not ", "one ", "e", "10", "000", "99"),
        *("mm", "°C", "dBm", "pH", "K", "A", " in", "wt", "Mg", "ratio ", "(nm)", "content ", "room temperature"),
    ]
)


@settings(derandomize=True, max_examples=1000, deadline=None, database=None)
@given(st.lists(PIECES, max_size=25).map("".join))
def test_any_text_gives_ordered_quantities_that_the_index_can_hold(text):
    found = find_quantities(text)
    assert [one.start for one in found] == sorted(one.start for one in found)
    for one in found:
        ends = [end for end in (one.low, one.high) if end is not None]
        assert 0 <= one.start < one.end <= len(text)
        assert ends
        assert ends == sorted(ends)
        assert all(math.isfinite(end) and end == float(f"{end:.{SIGNIFICANT_DIGITS}g}") for end in ends)


@pytest.mark.parametrize("piece", ["1", "-", "(", "1-", "1,", "1:", "1.", "(1)", "pH ", "one "])
def test_finds_the_value_after_a_long_run(piece):
    assert find_quantities(f"{piece * 5_000}; then 7 km")[-1].high == 7000
