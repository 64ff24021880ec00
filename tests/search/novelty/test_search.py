from datetime import date

import pytest

from priorlight.errors import InputError, NotFoundError
from priorlight.patent import Passage, Patent
from priorlight.search.novelty import retrieval
from priorlight.search.novelty.answers import Cutoff
from priorlight.search.novelty.clearance import clear
from priorlight.search.novelty.requests import ClearanceRequest, NoveltyRequest
from priorlight.search.novelty.scope import scope_of
from priorlight.search.novelty.search import search
from priorlight.store.vectors import VectorIndex

STAGES = ("quantities", "embeddings")
CLAIM = "1. A kettle comprising: a brass whistle in the spout; and a ceramic coating with a thickness of 10 to 50 µm."
KETTLE = "The kettle has a brass whistle in its spout."
COATING = "Its ceramic coating has a thickness of {}."


def patent(name, *paragraphs, claims=(), **fields):
    dates = {key: date(value, 1, 1) for key, value in fields.items() if isinstance(value, int)}
    passages = {"description": [Passage(text) for text in paragraphs], "claims": [Passage(text) for text in claims]}
    return Patent(name, **passages, **fields | dates)


PATENTS = [
    patent("own", claims=[CLAIM], priority=2018, filed=2020, published=2021, application="US16/1", related=["US62/9"]),
    patent("sibling", KETTLE, filed=2019, application="PCT/US2019/7", related=["US62/9"]),
    patent("nephew", KETTLE, filed=2019, application="US17/2", related=["PCT/US2019/7"]),
    patent("inside", KETTLE, COATING.format("0.02 mm"), filed=2015, published=2017),
    patent("outside", KETTLE, COATING.format("200 µm"), filed=2017, published=2019),
    patent("whistle", KETTLE, filed=2019, published=2021),
    patent("coating", "A pan is described.", COATING.format("30 µm"), priority=2019, filed=2021, published=2022),
    patent("later", KETTLE, filed=2020, published=2022),
    patent("undated", "A kettle boils water."),
    patent("broad", claims=["1. A kettle comprising a whistle.", "2. A stove comprising a gas burner."], filed=2022),
    *(
        patent(
            f"radio-{number}", f"Antenna {number} sends a radio frame to the base station.", ipc=[ipc], published=2010
        )
        for number, ipc in enumerate(["H01Q1/00"] * 5 + ["H04W4/00"] * 145)
    ),
]


@pytest.fixture(scope="module")
def services(make_store, tmp_path_factory):
    store = make_store(PATENTS, STAGES)
    return store, VectorIndex(store, tmp_path_factory.mktemp("vectors"))


@pytest.fixture
def ask(services):
    return lambda **request: search(*services, NoveltyRequest(**request))


def ids(answer):
    return [hit.id for hit in answer.hits]


def test_a_value_inside_the_claimed_range_ranks_above_one_outside(ask):
    answer = ask(patent="own")
    assert ids(answer)[:2] == ["inside", "outside"]
    assert [hit.chart[2].ranges[0].relation for hit in answer.hits[:2]] == ["inside", "outside"]
    assert [hit.disclosed for hit in answer.hits[:2]] == [3, 2]
    assert all(len(hit.chart) == len(answer.elements) == 3 for hit in answer.hits)


def test_a_patent_leaves_out_its_whole_family_and_later_documents(ask):
    answer = ask(patent="own")
    assert answer.family == ["nephew", "own", "sibling"]
    assert answer.cutoff == Cutoff(date(2020, 1, 1), "published_or_filed", left_out=2)
    assert {hit.id: hit.date_mark for hit in answer.hits if not hit.id.startswith("radio")} == {
        "inside": "before_priority",
        "outside": "before_filing",
        "whistle": "filed_earlier",
        "coating": "filed_earlier",
        "undated": "undated",
    }


def test_the_cutoff_and_the_family_rule_can_be_lifted(ask):
    answer = ask(patent="own", cutoff=False, family=True)
    marks = {hit.id: hit.date_mark for hit in answer.hits}
    assert (answer.cutoff, marks["later"]) == (None, "later")
    assert "sibling" in marks
    assert "own" not in marks


def test_before_keeps_what_was_or_may_have_been_published_earlier(ask):
    answer = ask(claim=CLAIM, before="2019-01-01", filter="kettle")
    assert {hit.id: hit.date_mark for hit in answer.hits} == {"inside": None, "undated": "undated"}
    assert answer.cutoff.left_out == 7
    assert any("marked undated" in warning for warning in answer.warnings)


def test_a_selective_filter_still_fills_the_page(ask):
    assert sorted(ids(ask(claim=CLAIM, filter="ipc:H01Q", size=5))) == [f"radio-{number}" for number in range(5)]
    assert ids(ask(claim=CLAIM, filter="ipc:A01B")) == []


def test_sifting_a_wide_scope_gives_what_listing_it_would(services):
    store, vectors = services
    encoded = vectors.encoder().encode([CLAIM])
    scope = scope_of(store, "ipc:H04W", None)
    listed = vectors.nearest(encoded[0], 3, list(store.patents.ids(scope.query)))
    found = retrieval.retrieve(store, vectors, retrieval.Probe("zorblaxite", encoded[0], encoded, None), scope, 3)
    assert len(found.ids) == 3
    assert set(found.ids) <= {one.id for one in PATENTS if one.ipc == ["H04W4/00"]}
    assert found.chunk.max() == pytest.approx(max(vectors.chunks(listed)[listed[0]].vectors @ encoded[0]), abs=1e-4)


def test_a_faulty_filter_is_refused_with_its_position(ask):
    with pytest.raises(InputError, match="In the filter") as caught:
        ask(claim=CLAIM, filter="lid clams:spout")
    assert caught.value.position == 4


def test_in_keeps_the_search_to_those_fields(ask):
    answer = ask(claim=CLAIM, fields=["claims"])
    assert ids(answer) == ["own", "broad"]
    assert {passage.field for hit in answer.hits for row in hit.chart for passage in row.passages} == {"claims"}


def test_weights_move_the_rank(ask):
    def order(whistle, coating):
        elements = [{"text": "a brass whistle", "weight": whistle}, {"text": "a ceramic coating", "weight": coating}]
        return [one for one in ids(ask(elements=elements)) if one in ("whistle", "coating")]

    assert (order(9, 1), order(1, 9)) == (["whistle", "coating"], ["coating", "whistle"])


def test_only_documents_that_disclose_a_required_element_are_hits(ask):
    elements = [{"text": "a brass whistle"}, {"text": "a ceramic coating 10-50 µm thick", "required": True}]
    answer = ask(patent="own", elements=elements)
    assert ids(answer) == ["inside", "coating"]
    assert any("only 2 disclose every required element" in warning for warning in answer.warnings)


def test_pairs_cover_together_what_neither_does_alone(ask):
    best = ask(patent="own", filter="id:whistle OR id:coating OR id:inside OR id:undated").pairs[0]
    assert (set(best.ids), best.covers_all) == ({"whistle", "coating"}, True)
    assert [source.id for source in best.sources][1:] == ["whistle", "coating"]


def test_one_named_document_is_charted_whatever_its_date(ask):
    [hit] = ask(patent="own", document="later").hits
    assert (hit.id, hit.date_mark) == ("later", "later")
    assert [row.verdict for row in hit.chart] == ["disclosed", "disclosed", "not_disclosed"]
    with pytest.raises(NotFoundError, match="nowhere"):
        ask(patent="own", document="nowhere")


def test_marked_documents_find_more_like_them(ask):
    assert set(ids(ask(like=["coating"], size=3))) == {"own", "inside", "outside"}


def test_marked_documents_pull_a_claims_search_towards_them(ask):
    def lead(like):
        scores = {hit.id: hit.score for hit in ask(claim="A kettle with a whistle.", like=like).hits}
        return scores["inside"] - scores["whistle"]

    assert lead([]) < 0 < lead(["coating"])


def test_thorough_reranks_and_keeps_the_charts(ask):
    fast, thorough = (ask(patent="own", size=2, depth=depth) for depth in ("fast", "thorough"))
    assert ids(thorough) == ["inside", "outside"]
    assert thorough.hits[0].chart == fast.hits[0].chart
    assert thorough.hits[0].score != fast.hits[0].score


def test_a_document_without_current_vectors_is_found_by_its_words(make_store, tmp_path):
    store = make_store(PATENTS[3:5], ["quantities"])
    answer = search(store, VectorIndex(store, tmp_path), NoveltyRequest(claim=CLAIM))
    assert ids(answer) == ["inside", "outside"]
    assert any("2 candidates have no vectors" in warning for warning in answer.warnings)


def test_an_empty_index_answers_with_no_hits(store, tmp_path):
    vectors = VectorIndex(store, tmp_path)
    assert search(store, vectors, NoveltyRequest(claim=CLAIM, before=date(2020, 1, 1))).hits == []
    assert clear(store, vectors, ClearanceRequest(product=KETTLE)).hits == []


@pytest.mark.parametrize(("thickness", "met"), [("20 µm", ["broad", "own"]), ("90 µm", ["broad"])])
def test_clearance_charts_each_independent_claim_against_the_product(services, thickness, met):
    answer = clear(*services, ClearanceRequest(product=f"{KETTLE} {COATING.format(thickness)}"))
    claims = {hit.id: hit.claims for hit in answer.hits}
    assert claims.keys() == {"own", "broad"}
    assert sorted(name for name in claims if claims[name][0].all_met) == met
    assert [(claim.number, claim.all_met) for claim in claims["broad"]] == [(1, True), (2, False)]
