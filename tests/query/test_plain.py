import pytest

from priorlight.query.check import check
from priorlight.query.plain import in_plain_words
from priorlight.query.tree import Options


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("examples:(150-200 K)", "temperature 150 to 200 K, in the examples"),
        (">5 MPa", "pressure above 5 MPa"),
        ("<=100 °C", "temperature up to 100 °C"),
        ("=0 °C", "temperature 0 °C"),
        ("pH 6-8", "pH 6 to 8"),
        ("of(Mg, closed(within(1-2 wt%)))", "Mg wholly within 1 to 2 wt% (no open-ended values)"),
        ('claims:("fuel cell" NEAR3 stack)', "“fuel cell” within 3 words of “stack”, in the claims"),
        ("rotor NOT WITH blade", "“rotor” not in the same sentence as “blade”"),
        ("(rotor OR fan) NOT title:toy", "(“rotor” or “fan”) but not (“toy”, in the title)"),
        ("rotor XOR fan", "“rotor” or “fan”, but not both"),
        ("applicant:acme", "“acme”, as applicant"),
        ("advantage:light", "“light”, where an advantage is stated"),
        ("ipc:H01M AND published:2020", "IPC H01M and published 2020-01-01 to 2020-12-31"),
        ("*", "every document"),
    ],
)
def test_a_query_is_said_in_plain_words(query, words):
    assert in_plain_words(check(query, Options(), None)[0]) == words
