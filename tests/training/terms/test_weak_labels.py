import pytest

from priorlight.enrich.terms.words import Words
from priorlight.enrich.text import Text
from priorlight.patent import Passage, Patent
from priorlight.training.terms.weak_labels import HEAD, MODIFIER, OUTSIDE, from_drafting


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("the cam ring 12 turns with the cam ring 12", "OMHOOOOMHO"),
        ("the cam turns 90 degrees", "O??O?"),
        ("a cam ring on said cam ring.", "OMHOOMHO"),
        ("the cam ring is cast", "OMHO?"),
        ("the data line DL meets the data line DL", "OMHOOOMHO"),
        ("it may turn and lifts the pin", "OOOOOOH"),
    ],
)
def test_drafting_makes_some_labels_sure_and_leaves_the_rest_open(text, sure):
    labels = from_drafting(Words(Text(Patent("x", description=[Passage(text)]))))
    assert "".join({OUTSIDE: "O", MODIFIER: "M", HEAD: "H"}.get(label, "?") for label in labels) == sure
