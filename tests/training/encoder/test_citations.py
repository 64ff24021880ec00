import json
from random import Random

import pytest

from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.errors import InputError
from priorlight.training.encoder.citations import Citation, Scores, Triplets, read_citations, score, split

CITATIONS = [
    Citation("a gear pump", "X", "EP1", "D1", ("a pump with gears",)),
    Citation("a gear pump", "A", "EP1", "D2", ("an oil pump for an engine",)),
    Citation("a vaccine", "X", "EP2", "D3", ("the vaccine", "with an adjuvant")),
]
ROW = {"claim": "a vaccine", "passage": "the vaccine", "category": "X", "application": "EP2", "cited": "D3"}


def test_the_passages_of_one_citation_make_one_chunk(tmp_path):
    (path := tmp_path / "rows.jsonl").write_text(
        f"{json.dumps(ROW)}\n\n{json.dumps(ROW | {'passage': 'with an adjuvant'})}"
    )
    assert read_citations(path) == CITATIONS[2:]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no citations"),
        ("{", "line 1"),
        (f"{json.dumps(ROW)}\n{json.dumps(ROW | {'category': 'Y'})}", "2: category"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(tmp_path, content, message):
    (path := tmp_path / "rows.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        read_citations(path)


def test_x_is_set_against_a_and_a_against_another_applications_x():
    triplets = set(zip(*Triplets(CITATIONS).draw(3, Random(0)), strict=True))
    x, a, other = (citation.chunk for citation in CITATIONS)
    assert triplets == {("a gear pump", x, a), ("a gear pump", a, other), ("a vaccine", other, x)}


def test_an_application_is_never_on_both_sides():
    assert sorted(split(CITATIONS, 0.5, Random(0)), key=len) == [CITATIONS[2:], CITATIONS[:2]]


def test_scores_follow_the_order_of_cosines():
    assert score(static_encoder(), CITATIONS) == Scores(1, 1, 1, 1, 1)
    swapped = [
        Citation("a gear pump", "A", "EP1", "D1", ("a pump with gears",)),
        Citation("a gear pump", "X", "EP1", "D2", ("a vaccine",)),
    ]
    assert score(static_encoder(), swapped) == Scores(1, 0, 0, 1, 0)
    assert score(static_encoder(), CITATIONS[2:]) == Scores(1, None, None, 0, None)
