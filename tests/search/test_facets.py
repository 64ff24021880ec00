from datetime import date

import pytest

from priorlight.patent import Keyword, Patent
from priorlight.search.facets import facets
from priorlight.search.prepare import prepare
from priorlight.store.answer_sets import total


def patent(name, title, year, ipc, applicants, *keywords):
    words = [Keyword(word, 1) for word in ("housing", *keywords)]
    day = year and date(year, 12, 31)
    return Patent(name, title, day, ipc=ipc, cpc=ipc, applicants=applicants, inventors=["Doe, Jo"], keywords=words)


@pytest.fixture(scope="module")
def cells(make_store):
    patents = [
        patent("US99000001B2", "Cell", 2020, ["H01M10/052", "H01M4/13"], ['Acme "E*" Inc.'], "solid electrolyte"),
        patent("US99000002B2", "Cell", 2022, ["H01M10/05"], ['Acme "E*" Inc.', "B & B (UK)"], "solid electrolytes"),
        patent("EP9900003A1", "Cell", 2022, ["C01G53/00"], [], "binder"),
        patent("note-1", "Cell", None, [], []),
        *(patent(f"EP990001{number}A1", "Pump", 2019, ["F04B1/00"], ["Other"], "binder") for number in range(4)),
    ]
    return make_store(patents, ())


def facet(store, name, query="cell", size=10, level="subclass"):
    return facets(store, prepare(store, query), [name], size, level).facets[name]


@pytest.mark.parametrize(
    ("name", "level", "counts", "missing"),
    [
        ("ipc", "subclass", [("H01M", 2), ("C01G", 1)], 1),
        ("cpc", "group", [("H01M10", 2), ("C01G53", 1), ("H01M4", 1)], 1),
        ("ipc", "section", [("H", 2), ("C", 1)], 1),
        ("applicant", "subclass", [('Acme "E*" Inc.', 2), ("B & B (UK)", 1)], 2),
        ("inventor", "subclass", [("Doe, Jo", 4)], 0),
        ("year", "subclass", [("2022", 2), ("2020", 1)], 1),
        ("country", "subclass", [("US", 2), ("EP", 1)], 1),
        ("kind", "subclass", [("B2", 2), ("A1", 1)], 1),
    ],
)
def test_each_value_counts_the_hits_that_its_query_narrows_to(cells, name, level, counts, missing):
    found = facet(cells, name, level=level)
    assert ([(one.value, one.count) for one in found.values], found.missing, found.more) == (counts, missing, False)
    for one in found.values:
        assert total(cells, prepare(cells, f"cell AND {one.query}").query) == one.count


def test_classes_have_titles(cells):
    assert "batteries" in facet(cells, "cpc").values[0].title.lower()


def test_a_shortened_list_says_so(cells):
    found = facet(cells, "applicant", size=1)
    assert (len(found.values), found.more) == (1, True)


def test_keywords_that_set_the_hits_apart_lead_and_their_spellings_count_together(cells):
    values = [(one.value, one.count) for one in facet(cells, "keyword").values]
    assert values == [("solid electrolyte", 2), ("binder", 1), ("housing", 4)]


@pytest.mark.parametrize("name", ["keyword", "year", "ipc"])
def test_no_hits_have_no_values(cells, name):
    assert facet(cells, name, "turbine").values == []
