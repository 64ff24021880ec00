import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.claims.boundaries import element_starts
from priorlight.enrich.claims.elements import markush, split_claim, wording

LONG = "the handle curves away from the spout" + " and is moulded around a steel core" * 5


@pytest.mark.parametrize(
    "elements",
    [
        "1. ¦A kettle comprising¦: ¦a body¦; ¦a lid¦; and ¦a spout¦.",
        "¦A kettle comprising¦ ¦a body¦, ¦a lid¦, and ¦a spout with a whistle¦.",
        "¦A method comprising¦: ¦(a) filling a kettle¦, ¦(b) boiling it¦.",
        "¦A kettle with a lid (2; 3)¦, ¦characterised in that the lid locks¦.",
        "¦A kettle comprising¦: ¦a body¦; and ¦a lid¦, ¦wherein the lid locks¦.",
        "¦A kettle comprising¦:¦a body¦;¦a lid¦; and ¦a spout¦.",
        "¦Kessel mit Deckel¦, ¦dadurch gekennzeichnet, dass er pfeift¦.",
        "2. ¦The kettle of claim 1, wherein the lid locks¦.",
        "2. ¦The kettle of claim 1, characterized in that the lid locks¦.",
        f"2. ¦The kettle of claim 1, wherein {LONG}¦, and ¦wherein {LONG}¦.",
        "¦A pot comprising¦: ¦a metal selected from the group consisting of: tin; lead; and zinc¦; ¦a lid¦.",
        "¦A pot comprising¦: ¦a metal selected from tin, lead and zinc¦; ¦a lid¦; and ¦a knob¦.",
        "¦A peptide comprising¦: ¦a chain of SEQ ID NO: 5¦; and ¦a tag¦.",
        "¦A steel comprising¦: ¦C: 0.1%¦; and ¦Mn: 2%¦.",
        "¦A kettle with¦:\n¦two spouts¦,\n¦some lids¦.",
        "¦water boils in a kettle that whistles¦",
    ],
)
def test_a_claim_splits_into_its_elements(elements):
    pieces = elements.split("¦")
    assert [element.text for element in split_claim("".join(pieces))] == pieces[1::2]


def test_a_wrapped_line_does_not_start_an_element():
    assert [element.text for element in split_claim("A kettle that\nwhistles.")] == ["A kettle that whistles"]


def test_markup_adds_the_breaks_that_wording_hides():
    text = "A kettle with two spouts some lids"
    assert [element.text for element in split_claim(text, [14, 25])] == ["A kettle with", "two spouts", "some lids"]


def test_nested_lists_give_levels():
    text = "A stove comprising: a timer configured to: count; and ring; a knob; and a door."
    assert [element.level for element in split_claim(text)] == [0, 1, 2, 2, 1, 1]


def test_the_first_part_of_a_two_part_claim_is_known():
    text = "A kettle comprising: a body; and a lid, characterized in that the lid locks."
    assert [element.part for element in split_claim(text)] == ["preamble", "known", "known", "limitation"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(b) a lid (12, 14a; 16′) on a body (B1)", "a lid on a body"),
        ("a gap (5 mm) in poly(meth)acrylate", "a gap (5 mm) in poly(meth)acrylate"),
        ("The kettle according to any one of claims 1 to 3, wherein it locks", "The kettle, wherein it locks"),
        ("A stove with the kettle as claimed in any preceding claim", "A stove with the kettle"),
    ],
)
def test_wording_drops_what_only_the_patent_itself_explains(text, expected):
    assert wording(text) == expected


@pytest.mark.parametrize(
    ("text", "around", "alternatives"),
    [
        ("a metal selected from the group consisting of tin, lead, and zinc", "a metal ", ["tin", "lead", "zinc"]),
        ("a salt chosen from NaCl or KCl, wherein it is dry", "a salt wherein it is dry", ["NaCl", "KCl"]),
        ("an entry selected from a menu", "an entry selected from a menu", []),
    ],
)
def test_a_markush_group_gives_its_alternatives(text, around, alternatives):
    assert markush(text) == (around, alternatives)


WORDS = ["a lid", "the lid is", "wherein", "comprising", "selected from", "of claim 1", "and", "(a)", *";:,.()\n"]


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(WORDS), max_size=40).map(" ".join))
def test_no_word_of_a_claim_is_lost(text):
    starts = element_starts(text)
    assert starts == sorted(set(starts))
    assert all(0 < start < len(text) for start in starts)
    assert " ".join(element.text for element in split_claim(text)).count("lid") == text.count("lid")
