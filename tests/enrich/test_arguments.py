import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.pipeline import enrich
from priorlight.patent import Passage, Patent

PROBLEM = "However, conventional seals wear quickly and are difficult to replace."
ADVANTAGE = "Thus, leakage can be prevented and the reliability of the pump is improved."
DETAIL = "The shaft 14 extends through the housing 12."


def marked(patent):
    enrich([patent], ["arguments"])
    return [(passage.text[a.start : a.end], a.role) for passage in patent.passages() for a in passage.arguments]


@pytest.mark.parametrize(
    ("sentence", "role"),
    [
        (PROBLEM, "problem"),
        ("There is a need for a seal that does not suffer from these drawbacks.", "problem"),
        ("According to an aspect of the present invention, there is provided a pump comprising a seal.", "solution"),
        (ADVANTAGE, "advantage"),
        ("Nachteilig ist jedoch, dass herkömmliche Dichtungen teuer und schwierig zu tauschen sind.", "problem"),
        ("Ainsi, l'invention permet de réduire facilement le bruit.", "advantage"),
        (DETAIL, None),
        ("In some embodiments, the seal may be made of rubber.", None),
        ("However, the present disclosure is not limited to these embodiments.", None),
    ],
)
def test_a_sentence_gets_its_role(sentence, role):
    assert marked(Patent("x", description=[Passage(sentence)])) == ([(sentence, role)] if role else [])


def test_offsets_cover_just_the_sentence():
    patent = Patent("x", "Pump 😀", description=[Passage(f"{DETAIL} {PROBLEM}  {DETAIL} {ADVANTAGE}")])
    assert marked(patent) == [(PROBLEM, "problem"), (ADVANTAGE, "advantage")]


def test_claims_and_tables_have_no_arguments():
    assert marked(Patent("x", claims=[Passage(ADVANTAGE)], description=[Passage(PROBLEM, kind="table")])) == []


def test_enriching_again_replaces_the_arguments():
    patent = Patent("x", abstract=[Passage(ADVANTAGE)])
    assert marked(patent) == marked(patent) == [(ADVANTAGE, "advantage")]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.one_of(st.text(max_size=40), st.sampled_from([PROBLEM, ADVANTAGE])), max_size=5))
def test_any_text_gives_spans_inside_its_passage(texts):
    patent = Patent("x", description=[Passage(text) for text in texts])
    enrich([patent], ["arguments"])
    for passage in patent.description:
        assert all(0 <= a.start < a.end <= len(passage.text) and 0 < a.probability <= 1 for a in passage.arguments)
