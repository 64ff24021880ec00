import pytest

from priorlight.enrich.pipeline import enrich
from priorlight.patent import Passage, Patent
from priorlight.query.check import check
from priorlight.query.tree import Options
from priorlight.search.evidence import evidence
from priorlight.store.record import Record, pack


def shown(query, *paragraphs, limit=3, options=None, **fields):
    patent = Patent("a", description=[Passage(text) for text in paragraphs], **fields)
    enrich([patent], ["quantities"])
    return evidence(check(query, options or Options())[0], Record(pack(patent)), limit)


def bracketed(one):
    text = one.text
    for mark in reversed(one.marks):
        assert one.text[mark.start : mark.end] == mark.text
        text = f"{text[: mark.start]}[{mark.text}]{text[mark.end :]}"
    return text


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("cell", ["🔋 ﬁve [Cells], one [cell]", "cellular"]),
        ("ant ADJ bee", ["ant, cow, [ant] [bee], bee"]),
        ("ant WITH bee", ["The [ant] and the [bee]. Another ant."]),
        ("ant NOT WITH bee", ["The ant and the bee. Another [ant]."]),
        ("(ant AND dog) OR bee", ["ant [bee]"]),
        ("(ant NOT cow) OR bee", ["ant [bee] cow"]),
        ("(ant AND dog) XOR bee", ["ant [bee]"]),
        ("(ant NEAR bee) WITH cow", ["The [ant] [bee] saw a [cow]. One more ant bee."]),
        ("ant SAME2 bee", ["[ant]", "[bee]", "cow", "ant"]),
        ('"fuel cell"', ["a [fuel-cell] needs fuel"]),
        ("thick WITH 1-2 mm", ["It is [0.15 cm] [thick] and 5 mm wide. It is 1 mm long."]),
        ("1-2 mm", ["less than 5 mm", "[1.5 mm]"]),
        ("1-2 mm", ["[less than 5 mm]"]),
    ],
)
def test_only_what_made_the_query_true_is_marked(query, marked):
    found, _ = shown(query, *(text.replace("[", "").replace("]", "") for text in marked))
    assert [bracketed(one) for one in found] == [text for text in marked if "[" in text]


def test_evidence_is_cited_by_claim_or_paragraph_and_section():
    patent = Patent("a", claims=[Passage("A cow.", "1"), Passage("An ant.", "2")], ipc=["H01M10/05", "G06F3/01"])
    patent.description = [Passage("An ant.", "0042", section="examples")]
    found, _ = evidence(check("ant ipc:H01M", Options())[0], Record(pack(patent)), 3)
    wanted = [("claim 2", "An ant."), ("[0042] examples", "An ant."), ("ipc", "H01M10/05")]
    assert [(one.location, one.text) for one in found] == wanted


@pytest.mark.parametrize(
    ("query", "text", "reading"),
    [("150-200 K", "at -100 °C", ("K", 173.15, 173.15, False)), ("105 nm", "about 0.1 µm", ("nm", 90, 110, True))],
)
def test_a_quantity_is_given_in_the_unit_of_the_query(query, text, reading):
    (found,), _ = shown(query, text, options=Options(approximate=True))
    quantity = found.marks[0].quantity
    assert (quantity.unit, quantity.low, quantity.high, quantity.widened) == reading


def test_every_part_of_the_query_is_shown_whatever_the_limit():
    found, limited = shown("ant bee cow", "ant", "ant", "ant bee", "cow ant", limit=1)
    assert ([bracketed(one) for one in found], limited) == (["[ant]", "[ant] [bee]", "[cow] [ant]"], True)
    assert shown("ant", "ant", "ant", limit=3)[1] is False
