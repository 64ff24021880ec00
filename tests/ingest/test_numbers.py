from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.ingest.numbers import application_key, canonical_id, comparison_key


@pytest.mark.parametrize(
    ("written", "canonical", "key"),
    [
        ("US 2023/0001234 A1", "US20230001234A1", "US20230001234"),
        ("US2023001234", "US20230001234", "US20230001234"),
        ("U.S. Pat. No. 7,654,321", "US7654321", "US7654321"),
        ("us07654321b2", "US7654321B2", "US7654321"),
        ("USD0912345S1", "USD912345S1", "USD912345"),
        ("US RE45,678 E", "USRE45678E", "USRE45678"),
        ("EP-A-0 294 097", "EP0294097A", "EP294097"),
        ("WO 95/10353", "WO1995010353", "WO1995010353"),
        ("JP 2005-1266 A", "JP2005001266A", "JP2005001266"),
        ("report-7", "report-7", "report-7"),
        ("TR-2023-01", "TR-2023-01", "TR-2023-01"),
    ],
)
def test_a_number_has_one_spelling(written, canonical, key):
    assert (canonical_id(written), comparison_key(written)) == (canonical, key)


@pytest.mark.parametrize(
    ("key", "country", "spellings"),
    [
        ("US14/643719", "US", ["14643719", "14/643,719", "201414643719"]),
        ("US06/351745", "US", ["351745"]),
        ("PCT/US2018/018232", "WO", ["PCT/US18/18232", "PCT/US2018/018232", "US2018018232"]),
        ("EP/09305478", "EP", ["09305478.1", "09 305 478", "EP20090305478"]),
        ("CN/202122727677", "CN", ["202122727677.3", "2021227276773"]),
        ("JP/1985084696", "JP", ["60-84696", "1985-084696", "8469685"]),
    ],
)
def test_spellings_of_an_application_meet(key, country, spellings):
    assert {application_key(number, country, date(1985, 6, 1)) for number in spellings} == {key}


@settings(derandomize=True, max_examples=150)
@given(st.from_regex(r"(US|EP|WO|JP|DE)D? ?[1-9][0-9]{5,9}( [AB][12])?", fullmatch=True))
def test_the_canonical_id_matches_what_was_written(written):
    assert comparison_key(canonical_id(written)) == comparison_key(written)
