import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich import keywords
from priorlight.enrich.keywords import claim_keywords
from priorlight.enrich.keywords.rarity import word_rarity
from priorlight.enrich.text import Text
from priorlight.patent import Keyword, Passage, Patent


def keywords_of(patent):
    keywords.apply([Text(patent)])
    return [keyword.text for keyword in patent.keywords]


def of_abstract(text, **fields):
    return keywords_of(Patent("x", abstract=[Passage(text)], **fields))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The rotor blades are bent. A rotor blade is painted.", {"rotor blade"}),
        ("A non-volatile memory is read. The nonvolatile memories are erased.", {"non-volatile memory"}),
        ("A carbon fibre is heated. The carbon fibers are coated.", {"carbon fibre"}),
        ("A first spring arm faces a second spring arm.", {"spring arm"}),
        ("The mask has circular or rectangular patterns.", {"mask", "circular patterns", "rectangular patterns"}),
        ("A printed circuit board (PCB) is drilled. The PCBs are stacked.", {"printed circuit board"}),
        ("It measures time of flight (ToF). The ToF is stored.", {"time of flight"}),
        ("A seam welding method is used.", {"seam welding method", "seam welding"}),
        ("In an embodiment of the present invention, the methods use a first end of a nozzle.", {"nozzle"}),
        ("The NaCl is fed to a LiDAR window.", {"NaCl", "LiDAR window"}),
        (
            "Die Dichtung ist in dem Ventil. Der Rand des Ventils und die Dichtungen sind",
            {"Dichtung", "Ventil", "Rand"},
        ),
    ],
)
def test_variants_merge_and_stock_words_go(text, wanted):
    found = of_abstract(text)
    assert sorted(found) == sorted(wanted)


def test_a_title_in_capitals_is_spelt_as_the_text_spells_it():
    found = of_abstract("The RF coil is cooled.", title="RF COIL WITH COOLING JACKET")
    assert set(found) == {"RF coil", "cooling jacket"}


def test_a_phrase_of_over_five_words_is_given_by_its_tail():
    found = of_abstract("A marine diesel engine exhaust gas valve seat is polished.")
    assert found == ["engine exhaust gas valve seat"]


def test_a_long_sequence_is_no_keyword():
    assert of_abstract(f"The primer binds the {'gattaca' * 20}.") == ["primer"]


def test_a_grant_in_three_languages_has_keywords_in_its_own():
    claims = [
        Passage("A pump with a sealing ring.", language="en"),
        Passage("Pumpe mit einem Dichtring.", language="de"),
        Passage("Pompe avec une bague.", language="fr"),
    ]
    assert set(keywords_of(Patent("x", language="de", claims=claims))) == {"Pumpe", "Dichtring"}


def test_the_title_outweighs_the_summary_and_that_the_references():
    description = [
        Passage("The cam ring is cast.", section="references"),
        Passage("The cam disk is cast.", section="examples"),
        Passage("The cam lever is cast.", section="summary"),
    ]
    found = keywords_of(Patent("x", title="Cam follower", description=description))
    assert found == ["cam follower", "cam lever", "cam disk"]


def test_boilerplate_counts_only_in_the_abstract_or_claims():
    text = Passage("The perspective view shows the sluice gate.")
    assert keywords_of(Patent("x", description=[text])) == ["sluice gate"]
    assert "perspective view" in keywords_of(Patent("x", abstract=[text]))


def test_at_most_a_hundred_are_given_best_first():
    kinds = [
        f"{first}{second}yl"
        for first in ("meth", "eth", "prop", "but", "hex")
        for second in "abcdefghijklmnopqrstuvwxyz"
    ]
    patent = Patent("x", claims=[Passage(f"The {kind} ester is added.") for kind in kinds])
    assert len(set(keywords_of(patent))) == 100
    scores = [keyword.score for keyword in patent.keywords]
    assert scores == sorted(scores, reverse=True)
    assert (scores[0], scores[-1] > 0) == (1, True)


def test_claim_keywords_ignore_the_rest_of_the_document():
    patent = Patent("x", title="Garden hose", claims=[Passage("1. A spray nozzle.")])
    assert claim_keywords(patent) == [Keyword("spray nozzle", 1)]
    assert claim_keywords(Patent("x", title="Garden hose")) == []


def test_rarity_rises_from_function_words_to_unknown_ones():
    rarities = [word_rarity(word) for word in ("the", "housing", "electrolyte", "xyzzyfrob")]
    assert rarities == sorted(set(rarities))
    assert (rarities[0] < 0.01, rarities[-1]) == (True, 1)
    assert word_rarity("Batteries") == word_rarity("battery")


PIECES = [
    "rotor",
    "first",
    "method",
    "or",
    "the",
    "der",
    "de",
    "-",
    " ",
    " ",
    " ",
    ". ",
    "(RF)",
    "radio frequency",
    "12",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_keywords_of_any_text_are_distinct_and_have_one_to_five_words(text):
    found = of_abstract(text)
    assert len(set(found)) == len(found)
    assert all(1 <= len(keyword.split()) <= 5 for keyword in found)
