import pytest

from priorlight.patent import Keyword, Patent
from priorlight.search.suggest import Suggestion, Suggestions, suggest

KEYWORDS = {
    "a": ["fuel cell", "fuel cell stack", "LiDAR sensor", "tumor", "Überzug"],
    "b": ["fuel-cells", "fuel cell stack", "solid oxide fuel cell", "cancer", "tumor cell"],
    "c": ["fuel cell stack", "biofuel cell", "gear wheel"],
}


def stored(make_store):
    patents = [
        Patent(name, title="x", keywords=[Keyword(text, 1) for text in texts]) for name, texts in KEYWORDS.items()
    ]
    return make_store(patents, ())


@pytest.fixture(scope="module")
def index(make_store):
    return stored(make_store)


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("fuel ce", [("fuel cell stack", 3), ("fuel cell", 2), ("solid oxide fuel cell", 1)]),
        ("Fuel-Cell", [("fuel cell", 2), ("fuel cell stack", 3), ("solid oxide fuel cell", 1)]),
        ("lidar", [("LiDAR sensor", 1)]),
        ("über", [("Überzug", 1)]),
        ('"gear (w*', [("gear wheel", 1)]),
        ("ß²", []),
    ],
)
def test_completions_start_at_a_word_and_merge_variants(index, typed, completions):
    assert suggest(index, typed, 5).completions == [Suggestion(*entry) for entry in completions]


@pytest.mark.parametrize("typed", ["tumor", "tum"])
def test_synonyms_are_near_in_meaning_and_do_not_hold_the_term(index, typed):
    found = suggest(index, typed, 5)
    assert (found.synonyms_of, found.synonyms) == ("tumor", [Suggestion("cancer", 1)])


def test_a_deleted_documents_keywords_are_not_suggested(make_store):
    store = stored(make_store)
    assert suggest(store, "tumor", 5).synonyms
    store.patents.delete(["b"])
    store.changes.publish()
    assert suggest(store, "tumor", 5) == Suggestions([Suggestion("tumor", 1)], "tumor", [])


@pytest.mark.parametrize(("typed", "term"), [("pump", "pump"), (".* ", None), ("", None)])
def test_an_empty_index_or_text_gives_no_suggestions(store, typed, term):
    assert suggest(store, typed, 5) == Suggestions([], term, [])


def test_the_route_completes_from_the_samples_and_refuses_a_long_text(api):
    answer = api.post("/v1/suggest", json={"text": "lithium bat", "size": 1}).json()
    assert ["lithium batter" in found["text"] for found in answer["completions"]] == [True]
    assert api.post("/v1/suggest", json={"text": "x" * 101}).is_client_error
