import pytest

from priorlight.errors import InputError, TooLargeError
from priorlight.patent import Passage, Patent
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.subject import subject_of

CLAIMS = [
    "1-3. (canceled)",
    "4. A kettle comprising: a housing; and a piezoelectric whistle.",
    "5. The kettle of claim 4, further comprising: a thermostat.",
    "6. The kettle of claim 4 or 5, wherein the whistle is brass.",
]
PATENT = Patent("kettle", claims=[Passage(text) for text in CLAIMS])
FOURTH = ["A kettle comprising", "a housing", "a piezoelectric whistle"]


def subject(patent=None, **request):
    return subject_of(NoveltyRequest(patent=patent and patent.id, **request), patent)


def texts(found):
    return [element.text for element in found.elements]


def test_a_patent_is_searched_by_its_first_live_claim():
    found = subject(PATENT)
    assert (found.number, texts(found), found.warnings) == (4, FOURTH, [])


def test_a_dependent_claim_brings_its_parents_elements():
    found = subject(PATENT, claim_number=5)
    assert texts(found) == [*FOURTH, "a thermostat"]
    assert [element.claim for element in found.elements] == [4, 4, 4, 5]


def test_a_multiple_dependency_says_which_parent_was_taken():
    assert "searched with claim 4" in subject(PATENT, claim_number=6).warnings[0]


def test_english_claims_come_before_translations():
    claims = [
        Passage("Kessel mit Pfeife.", "1", language="de"),
        Passage("A kettle with a whistle.", "1", language="en"),
    ]
    assert texts(subject(Patent("EP1", claims=claims))) == ["A kettle with a whistle"]


@pytest.mark.parametrize(
    "claim", [CLAIMS[2], "The kettle of claim 1, with a lid.", "A kettle as in any preceding claim."]
)
def test_a_pasted_dependent_claim_is_searched_with_a_warning(claim):
    found = subject(claim=claim)
    assert "kettle" in found.text
    assert "which is missing" in found.warnings[0]


def test_a_claim_pasted_after_its_parent_is_the_one_searched():
    found = subject(claim="\n".join(CLAIMS[1:3]))
    assert (found.number, texts(found)[-1], found.warnings) == (5, "a thermostat", [])


def test_of_a_pasted_set_of_claims_the_first_live_one_is_searched():
    found = subject(claim="\n".join(CLAIMS))
    assert texts(found) == FOURTH
    assert "claim 4 was searched" in found.warnings[0]


def test_free_text_has_an_element_for_each_sentence():
    assert texts(subject(claim="Our kettle whistles. Its lid locks.")) == ["Our kettle whistles", "Its lid locks"]


def test_rare_words_and_values_weigh_more():
    found = subject(claim="A device comprising: a housing; a piezoelectric whistle; a wall; and a plate of 2-3 mm.")
    device, housing, whistle, wall, plate = (element.weight for element in found.elements)
    assert device < housing < whistle
    assert wall < plate
    assert device + housing + whistle + wall + plate == pytest.approx(1)


def test_words_weigh_more_as_a_technical_term():
    term, apart = (
        subject(claim=f"A pot: {text}; and a lid.").elements[1] for text in ("a fuel cell", "fuel in a cell")
    )
    assert term.weight > apart.weight


def test_the_users_weights_are_kept_in_proportion():
    edits = [{"text": "a lid", "weight": 3}, {"text": "a spout", "weight": 1}, {"text": "a whistle", "weight": 0}]
    found = subject(elements=edits)
    assert [element.weight for element in found.elements] == [0.75, 0.25, 0]
    assert "whistle" not in found.text


@pytest.mark.parametrize(
    ("patent", "asked", "error", "message"),
    [
        (PATENT, {"claim_number": 2}, InputError, "no live claim 2. Its live claims run from 4 to 6"),
        (Patent("paper"), {}, InputError, "paper has no live claim"),
        (None, {"claim": "1-14. (canceled)"}, InputError, "no live claim"),
        (None, {"claim": " 3 "}, InputError, "no word to search for"),
        (None, {"claim": "A kettle: " + "a lid; " * 501}, TooLargeError, "over 500 elements"),
        (None, {"elements": [{"text": "a lid"}, {"text": "the"}]}, InputError, "Element 2 has no word"),
        (None, {"elements": [{"text": "a lid", "weight": 0}]}, InputError, "weight 0"),
    ],
)
def test_what_cannot_be_searched_is_refused_with_the_cause(patent, asked, error, message):
    with pytest.raises(error, match=message):
        subject(patent, **asked)
