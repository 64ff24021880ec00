import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.errors import InputError, TooLargeError
from priorlight.query.check import check
from priorlight.query.render import render
from priorlight.query.tree import Options, SavedSet


def parsed(query, dialect="default", sets=None):
    return render(check(query, Options(dialect), sets)[0]).replace('"', "")


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("a OR b AND c", "a OR (b AND c)"),
        ("a OR b XOR c NOT d SAME e WITH2 f ADJ g", "a OR (b XOR (c NOT (d SAME (e WITH2 (f ADJ g)))))"),
        ("a NEAR3 b ADJ c", "(a NEAR3 b) ADJ c"),
        ("a NOT b c", "a AND c NOT b"),
        ("a NOT (b NOT c)", "a NOT (b NOT c)"),
        ("a not NEAR2 b", "a NOT NEAR2 b"),
        ("a adj b", "a AND (adj OR adjs) AND b"),
        ("a|b & c", "a OR (b AND c)"),
        ("(a)AND(b)", "a AND b"),
        ("title:a b", "title:a AND b"),
        ("claims:(a OR title:b)", "claims:a OR title:b"),
        ("(a b).TI,ab.", "title,abstract:a AND title,abstract:b"),
        ("a.ti.ab.", "title,abstract:a"),
        ("colour", "colour OR color OR colours OR colors"),
        ("seal$3", "seal$3"),
        ("7 °C. WITH a", "[280.15 kelvin TO 280.15 kelvin] WITH a"),
        (">5 MPa", "{5000000 pascal TO *]"),
        (
            "of(Mg OR Al, within(1-2 wt%))",
            "of(Mg, within([1 percent TO 2 percent] by mass)) OR of(Al, within([1 percent TO 2 percent] by mass))",
        ),
        ("of(1,2-diol,5%)", "of(1,2-diol, [5 percent TO 5 percent])"),
        ("published:2020-02", "published:[2020-02-01 TO 2020-02-29]"),
        ("filed:2020-2021", "filed:[2020-01-01 TO 2021-12-31]"),
        ("@pd<>2020", "published:[* TO 2019-12-31] OR published:[2021-01-01 TO *]"),
        ("id:(EP 1 234 567 B1 5123456 A)", "id:(EP1234567B1 OR 5123456 A OR US5123456A)"),
    ],
)
def test_parsed_shows_brackets_forms_and_si_ranges(query, wanted):
    assert parsed(query) == wanted


def test_in_ppubs_a_space_is_or_and_operators_work_in_lower_case():
    assert parsed("a b and c near2 d", "ppubs") == "a OR (b AND (c NEAR2 d))"


@pytest.mark.parametrize(
    ("query", "position", "said"),
    [
        ("", 0, "empty"),
        ("a b clams:battery", 4, 'Did you mean "claims"?'),
        ("title,abstrct:a", 6, 'Did you mean "abstract"?'),
        ("TI:battery", 0, 'Did you mean "title"?'),
        ("ti=battery", 0, 'Did you mean "title:"?'),
        ("published>=2020", 0, 'Did you mean "published:"?'),
        ("a.ccls.", 2, 'Unknown field code "ccls"'),
        ("battery.ti", 7, 'Did you mean ".ti."?'),
        ("@rlad>2020", 1, "Unknown field code"),
        ("@pd", 0, "lacks a date"),
        ("(a OR b", 0, "never closed"),
        ("a OR b)", 6, "never opened"),
        ('a "b c', 2, "never closed"),
        ("a AND", 2, 'Nothing follows "AND"'),
        ("OR a", 0, "nothing on its left"),
        ("NOT a", 0, "* NOT"),
        ("a AND OR b", 6, "cannot follow"),
        ("a ()", 3, "cannot follow"),
        ("title:", 0, "Nothing follows"),
        ("a -bee", 2, "NOT bee"),
        ("a NEAR/3 b", 2, 'Did you mean "NEAR3"?'),
        ("a ADJ0 b", 2, "from 1 to 500"),
        ('"a b"~3', 5, "NEAR3"),
        ("polymer~3", 0, "~1 or ~2"),
        ('"a * b"', 0, "ADJ2"),
        ("a %", 2, "no letter or digit"),
        ("(a b) NEAR c", 6, "cannot take AND"),
        ("a WITH ipc:H01M", 2, "only words and ranges"),
        ("title:a WITH claims:b", 8, "different fields"),
        ("a >5", 4, "unit"),
        ("within(thick)", 7, "takes a range"),
        ("within(covers(1-2 m))", 7, "contradicts"),
        ("of(5 mm)", 0, "first argument"),
        ("ipc:battery", 4, "no class symbol"),
        ("ipc:[H01M10/06 TO H01M10/0587]", 4, "ends before it starts"),
        ("ipc_predicted:H01M10/052", 14, "no subgroups"),
        ("published:2021-02-29", 10, "no date"),
        ("published:[2022 TO 2020]", 10, "ends before it starts"),
        ("country:Germany", 8, "country:US"),
        ("a #3", 2, "no set #3"),
    ],
)
def test_a_mistake_is_named_with_its_position(query, position, said):
    with pytest.raises(InputError) as caught:
        parsed(query)
    assert (caught.value.position, said in str(caught.value)) == (position, True), caught.value


@pytest.mark.parametrize(("query", "cause"), [("a 5 kg to 10 m", "mass"), ("a 200K-150", "no unit")])
def test_a_faulty_range_is_an_error_that_names_the_cause(query, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parsed(query)
    assert 2 <= caught.value.position <= len(query)


@pytest.mark.parametrize(
    "query",
    ["a" * 250_001, "a " * 1001, "title:" * 500 + "a", "a ADJ " * 21 + "a", '"' + "a " * 101 + '"', "#40"],
    ids=["characters", "terms", "fields", "operators", "phrase", "sets that double"],
)
def test_a_query_past_a_limit_is_refused(query):
    with pytest.raises(TooLargeError):
        parsed(query, sets=lambda number: SavedSet(f"#{number - 1} #{number - 1}" if number else "a"))


def test_a_set_cannot_refer_to_itself():
    with pytest.raises(InputError, match="refers to itself"):
        parsed("#1", sets=lambda number: SavedSet("a OR #1"))


FRAGMENTS = [
    *'()"[]{}*?$~#:.,-/<>=|@%_\\^ ',
    *["a", "é", "电", "5", "2020", " mm", "°C", "H01M", "US", "½", "\u0301", "of(", "case(", "within(", ".ti.", ".pn."],
    *[" TO ", " AND ", " NOT ", " ADJ2 ", " SAME ", "ipc:", "id:", "filed:", "application:", "kind:", "@pd", "L1"],
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join), st.sampled_from(["default", "ppubs"]))
def test_any_text_gives_a_tree_or_an_error_with_a_position(query, dialect):
    try:
        answer = parsed(query, dialect)
    except InputError as error:
        answer = 0 <= error.position <= len(query)
    assert answer
