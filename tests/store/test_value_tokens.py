from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.patent import Quantity
from priorlight.query.layout import Value
from priorlight.query.ranges import BOTTOM, LEAST_FINITE, MOST_FINITE, TOP
from priorlight.store.value_tokens import tokens_between, value_tokens

DIGITS = st.sampled_from([0, 1, 15, 151, 9, 10**12 - 1, 10**11 + 1]) | st.integers(0, 10**12 - 1)
NUMBERS = st.builds(
    "{}{}e{}".format, st.sampled_from("+-"), DIGITS, st.sampled_from([-99, -12, -11, -2, -1, 0, 87])
).map(float)
POINTS = st.tuples(NUMBERS, st.sampled_from([-1, 0, 1])) | st.sampled_from([BOTTOM, LEAST_FINITE, MOST_FINITE, TOP])


@settings(derandomize=True, max_examples=600, deadline=None)
@given(NUMBERS | st.none(), st.booleans(), POINTS, POINTS, st.sampled_from([None, -1, 0, 1]))
def test_tokens_find_exactly_the_ends_between_two_bounds(number, strict, least, most, tie):
    if number is not None and tie is not None:
        least = (number, tie)
    quantity = Quantity(0, 1, "volt", number, number, strict, strict)
    indexed = set("|".join(value_tokens(Value(quantity, 0, implied=False))).split("|"))
    points = (
        {"low": (number, int(strict)), "high": (number, -strict)}
        if number is not None
        else {"low": BOTTOM, "high": TOP}
    )
    for side, point in points.items():
        for bounds in ((least, most), (most, least)):
            found = not indexed.isdisjoint(tokens_between("volt", side, *bounds, loose=False))
            assert found == (bounds[0] <= point <= bounds[1])
