import pytest

from priorlight.enrich.ipc import classify
from priorlight.enrich.ipc.scheme import subclass_of, title
from priorlight.enrich.pipeline import enrich
from priorlight.errors import TooLargeError
from priorlight.patent import IpcPrediction, Passage, Patent

BATTERY = "A lithium secondary battery has a cathode, an anode and a non-aqueous electrolyte."


@pytest.mark.parametrize(
    ("text", "subclass"),
    [
        (BATTERY, "H01M"),
        ("A pneumatic tire whose tread has circumferential grooves and sipes.", "B60C"),
        ("A golf club head with a striking face and a weighted sole.", "A63B"),
        ("A monoclonal antibody that binds a tumor antigen, with heavy and light chain variable regions.", "C07K"),
    ],
)
def test_the_first_subclass_fits_the_text(text, subclass):
    assert classify(text, 5).subclass[0].code == subclass


def test_a_rare_group_is_reached_through_its_titles():
    groups = classify("A horseshoe with calks, fastened to the hoof of a horse by nails.", 5).group
    assert any(group.code.startswith("A01L") for group in groups)


def test_levels_are_ranked_consistent_and_titled():
    found = classify(BATTERY, 10)
    parents = {one.code: one.score for one in found.subclass}
    assert len(found.group) == 10
    assert all(0 <= one.score <= parents[subclass_of(one.code)] <= 1 for one in found.group)
    for level in (found.subclass, found.group):
        assert [one.score for one in level] == sorted((one.score for one in level), reverse=True)
        assert all(one.title for one in level)


def test_the_records_own_codes_and_its_batch_change_nothing():
    alone, coded = (Patent("x", abstract=[Passage(BATTERY)], ipc=codes, cpc=codes) for codes in ([], ["A01D87/12"]))
    enrich([alone], ["ipc"])
    enrich([Patent("empty"), coded], ["ipc"])
    assert alone.ipc_predicted == coded.ipc_predicted != IpcPrediction()


def test_too_many_paragraphs_are_refused():
    with pytest.raises(TooLargeError, match="50,000 paragraphs"):
        classify("tire\n\n" * 50_001, 5)


def test_text_without_a_known_word_gets_no_prediction():
    assert classify("12 + 34", 5) == IpcPrediction()


@pytest.mark.parametrize(
    ("code", "expected"),
    [("A01D", "HARVESTING; MOWING"), ("A01B1", "Hand tools"), ("A01B1/02", "Hand tools"), ("Z99Z", None)],
)
def test_a_code_has_its_title_without_references(code, expected):
    assert title(code) == expected
