import pytest

from priorlight.enrich.pipeline import enrich
from priorlight.patent import Passage, Patent
from priorlight.search.novelty.answers import RangeComparison
from priorlight.search.novelty.chart import Comparison
from priorlight.search.novelty.reading import LONGEST_STRETCH, Reading
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.subject import subject_of

FILLER = "The invoice is sent to the customer after payment. "


def row(element, *paragraphs, claims=(), fields=None):
    patent = Patent(
        "one", description=[Passage(text) for text in paragraphs], claims=[Passage(text) for text in claims]
    )
    enrich([patent], ["quantities"])
    subject = subject_of(NoveltyRequest(elements=[{"text": element}]), None)
    [found] = Comparison(subject.elements, subject.features, Reading([patent], fields)).chart(0)
    return found


@pytest.mark.parametrize(
    ("element", "paragraph", "verdict"),
    [
        ("a rotatable nozzle (12) coupled to the pump", "The pump couples to nozzles that rotate.", "disclosed"),
        (
            "a Bluetooth transceiver",
            "Beside its display and battery, the phone has a Bluetooth transceiver.",
            "disclosed",
        ),
        ("a Bluetooth transceiver", FILLER, "not_disclosed"),
        ("a brass whistle in the spout", "The spout has a whistle.", "partly_disclosed"),
        ("a coating of zorblaxite", "A zorblaxite coating is applied.", "disclosed"),
        ("a coating of zorblaxite", "A coating is applied.", "not_disclosed"),
        (
            "a solder selected from the group consisting of tin, indium, and bismuth",
            "The solder is indium.",
            "disclosed",
        ),
        ("ein Deckel mit einer Pfeife", "Die Pfeife sitzt im Deckel.", "disclosed"),
        ("10-50 nm", "It is 20 nm.", "disclosed"),
    ],
)
def test_the_verdict_follows_the_words_that_tell(element, paragraph, verdict):
    assert row(element, paragraph).verdict == verdict


def test_the_best_passages_come_with_their_places():
    found = row("a brass whistle in the spout", FILLER, "The spout has a whistle.", "A whistle is loud.")
    assert (found.location, found.text, found.missing) == ("paragraph 2", "The spout has a whistle.", ["brass"])
    assert [passage.index for passage in found.passages][:2] == [1, 2]


def test_an_element_that_nothing_discloses_quotes_no_passage():
    found = row("a Bluetooth transceiver", FILLER)
    assert (found.location, found.text, found.missing) == (None, None, ["bluetooth", "transceiver"])


def test_a_value_counts_in_the_score_and_the_verdict():
    element = "a coating with a thickness of 10 to 50 nm"
    inside, overlap, outside = (
        row(element, f"The coating is {size} thick.") for size in ("0.02 µm", "40-90 nm", "2 µm")
    )
    assert inside.score > overlap.score > outside.score
    assert [one.verdict for one in (inside, overlap, outside)] == ["disclosed", "disclosed", "partly_disclosed"]
    assert outside.ranges == [RangeComparison("10 to 50 nm", "2 µm", "outside")]


def test_a_long_paragraph_is_quoted_where_it_discloses():
    paragraph = FILLER * 100 + "The spout has a whistle. " + FILLER * 100
    best = row("a whistle in the spout", paragraph).passages[0]
    assert best.text == paragraph[best.start : best.end]
    assert "whistle" in best.text
    assert len(best.text) <= LONGEST_STRETCH


def test_no_text_of_an_unbroken_passage_is_skipped():
    text = "x" * 3000 + " word" * 600
    assert "".join(Reading([Patent("one", description=[Passage(text)])]).texts) == text


def test_only_the_named_fields_and_live_claims_may_match():
    claims = ["1. (canceled)", "2. A kettle.", "3. The kettle of claim 2, with a whistle."]
    assert row("a whistle", "A whistle.", claims=claims, fields=["claims"]).location == "claim 3"
    assert row("a whistle", "A whistle.", claims=claims, fields=["independent_claims"]).verdict == "not_disclosed"
    assert row("canceled", claims=claims).verdict == "not_disclosed"
    assert row("a whistle", "A whistle.", fields=["abstract"]).passages == []
