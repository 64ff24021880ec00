from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.pipeline import enrich
from priorlight.enrich.terms import find_terms
from priorlight.patent import Passage, Patent


def terms_of(text):
    return [text[term.start : term.end] for term in find_terms(text)]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Method for making coated metallic cord", ["coated metallic cord"]),
        ("An arrangement for deactivating automatic noise cancellation.", ["automatic noise cancellation"]),
        (
            "The drive shaft supports a cutting wheel mounted on a base plate.",
            ["drive shaft", "cutting wheel", "base plate"],
        ),
        ("The guide roller 12 presses the paper web (14a).", ["guide roller", "paper web"]),
        ("A thin-film battery has a lithium-rich cathode.", ["thin-film battery", "lithium-rich cathode"]),
        ("The first sealing lip and/or the valve seat is worn.", ["first sealing lip", "valve seat"]),
        ("It is washed with acetic acid and sodium chloride.", ["acetic acid", "sodium chloride"]),
        ("A scanner builds a 3D point cloud.", ["3D point cloud"]),
        ("The drive transistor T1 is connected to the data line DL.", ["drive transistor", "data line"]),
        ("The enzyme binds a guide RNA.", ["guide RNA"]),
        ("The die is pressed into a mould cavity.", ["mould cavity"]),
        ("A pump is provided.", []),
        ("Die Pumpe hat eine flexible gedruckte Leiterplatte und ein Gehäuse.", ["flexible gedruckte Leiterplatte"]),
        ("Das Rohr hat eine das Harz enthaltende Schicht und einen runden Boden.", ["runden Boden"]),
        (
            "La pile à combustible comprend une membrane poreuse fixée sur le circuit d'eau.",
            ["pile à combustible", "membrane poreuse", "circuit d'eau"],
        ),
    ],
)
def test_a_term_is_a_whole_noun_phrase_of_several_words(text, terms):
    assert terms_of(text) == terms


def test_no_term_spans_passages_or_table_cells():
    table = Passage("melting point\tglass fibre\nsteel wire\tcopper foil", kind="table")
    patent = Patent("x", title="Heat", abstract=[Passage("Pump")], description=[table])
    enrich([patent], ["terms"])
    found = {passage.text[term.start : term.end] for passage in patent.passages() for term in passage.terms}
    assert {"steel wire", "copper foil"} <= found <= {"melting point", "glass fibre", "steel wire", "copper foil"}


def test_a_language_without_rules_gets_no_terms_but_its_english_passages_do():
    spanish, english = Passage("Bomba centrífuga con rodete abierto"), Passage("The pump has an open impeller.")
    enrich([Patent("x", language="es", abstract=[spanish, english])], ["terms"])
    assert (len(spanish.terms), len(english.terms)) == (0, 1)


def test_a_long_text_is_tagged_alike_all_the_way():
    sentence = "The drive shaft supports a cutting wheel 𝛼. "
    assert terms_of(sentence * 700) == terms_of(sentence) * 700 != []


PIECES = [
    "rotor",
    "blade",
    "the",
    "der",
    "de",
    "l",
    "'",
    "-",
    "/",
    " ",
    " ",
    "\t",
    ". ",
    "(",
    "RF",
    ")",
    "12",
    "𝛼",
    "é",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_terms_of_any_text_lie_in_order_inside_it(text):
    bounds = [0, *(bound for term in find_terms(text) for bound in (term.start, term.end)), len(text)]
    assert all(earlier <= later for earlier, later in pairwise(bounds))
