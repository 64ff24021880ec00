from random import Random

import pytest

from priorlight.errors import InputError
from priorlight.training.encoder.documents import Document, Pairs


def test_a_query_goes_with_its_own_document_or_else_with_its_subgroup():
    documents = [
        Document(["pump claim"], ["pump paragraph"], ["F04C2/08"]),
        Document(["gear abstract"], [], ["F04C2/08"]),
        Document(["lonely abstract"], [], ["A61K39/145"]),
    ]
    drawn = dict(zip(*Pairs(documents).draw(10, Random(0)), strict=True))
    assert drawn == {"pump claim": "pump paragraph", "gear abstract": "pump paragraph"}


def test_documents_that_make_no_pairs_are_refused():
    with pytest.raises(InputError, match="at least two"):
        Pairs([Document(["one"], [], []), Document(["two"], [], [])])
