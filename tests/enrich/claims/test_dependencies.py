import pytest

from priorlight.enrich.claims import is_cancelled, read_claims
from priorlight.enrich.claims.dependencies import lineage
from priorlight.patent import Passage


def claims(*texts):
    return read_claims([Passage(text) for text in texts])


@pytest.mark.parametrize(
    ("text", "cancelled"),
    [
        ("1-14. (canceled)", True),
        ("1.-14. (Cancelled).", True),
        ("7. [deleted]", True),
        ("Claims 2 to 4 and 9 are cancelled", True),
        ("3. (gestrichen)", True),
        ("1. A circuit in which the echo is cancelled.", False),
        ("1. Cancelled noise meter.", False),
        ("", False),
    ],
)
def test_only_a_bare_notice_is_a_cancelled_claim(text, cancelled):
    assert is_cancelled(text) is cancelled


@pytest.mark.parametrize(
    ("text", "parents"),
    [
        ("6. A kettle with a lid.", ()),
        ("Claim 6: A method of settling an insurance claim.", ()),
        ("6. The kettle of claim 1, wherein it whistles.", (1,)),
        ("6. The kettle according to any one of claims 1 to 3.", (1, 2, 3)),
        ("6. The kettle of claim 2 or 5.", (2, 5)),
        ("6. The kettle of claim 2 or claim 5.", (2, 5)),
        ("6. The kettle of claims 1–2, 4, or 5.", (1, 2, 4, 5)),
        ("6. The kettle of any preceding claim.", (1, 2, 3, 4, 5)),
        ("6. The kettle of any of the preceding claims 2-3.", (2, 3)),
        ("6. The alloy of claim 1, 2 to 4% of which is tin.", (1,)),
        ("6. The alloy of claim 1, 0.5 g of which is tin.", (1,)),
        ("6. A stove with the kettle of claim 3 and the lid of claim 4.", (3, 4)),
        ("6. Kessel nach einem der Ansprüche 1 bis 2.", (1, 2)),
        ("3. Kessel nach einem der vorhergehenden Ansprüche.", (1, 2)),
        ("3. Bouilloire selon l'une des revendications précédentes.", (1, 2)),
        ("3. Bouilloire selon la revendication 1 ou 2.", (1, 2)),
    ],
)
def test_a_claim_depends_on_each_claim_that_it_names(text, parents):
    [claim] = claims(text)
    assert claim.parents == parents
    assert claim.independent is (not parents)


def test_numbers_come_from_the_text_then_the_markup_then_the_order():
    passages = [
        Passage("1-14. (canceled)"),
        Passage("15. A lid.", "00002"),
        Passage("A pot.", "00020"),
        Passage("A pan."),
    ]
    found = read_claims(passages)
    assert [claim.number for claim in found] == [1, 15, 20, 21]
    assert [claim.independent for claim in found] == [False, True, True, True]


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1. A pot.", "2. The pot of claim 1.", "3. The pot of claim 2."], [1, 2, 3]),
        (["1. A pot.", "2. The pot of claim 1.", "3. The pot of claim 1 or 2."], [1, 3]),
        (["1. (canceled)", "2. A pot.", "3. The pot of claim 1 or 2."], [2, 3]),
        (["1. The pot of claim 2.", "2. The pot of claim 1."], [1, 2]),
        (["4. The pot of claim 2."], [4]),
    ],
)
def test_lineage_follows_the_broadest_live_parent(texts, numbers):
    found = claims(*texts)
    assert [claim.number for claim in lineage(found[-1], found)] == numbers
