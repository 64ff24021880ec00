from datetime import date, timedelta

import pytest

from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.search.boolean import Page, search
from priorlight.search.prepare import prepare
from priorlight.store.patents import Origin

COUNT = 430


def numbered(number):
    published = date(2020, 1, 1) + timedelta(number % 7) if number % 5 else None
    return Patent(f"doc-{number}", "cell " * (number % 3 + 1) + "wall " * (number % 4), published)


@pytest.fixture(scope="module")
def many(make_store):
    return make_store(map(numbered, range(COUNT)), [])


def pages(store, query, **page):
    cursor = None
    while True:
        yield (results := search(store, prepare(store, query), Page(cursor=cursor, evidence=0, **page)))
        if not (cursor := results.cursor):
            return


@pytest.mark.parametrize(("size", "lengths"), [(215, [215, 215]), (200, [200, 200, 30]), (1000, [COUNT]), (0, [0])])
def test_the_last_page_has_no_cursor(many, size, lengths):
    assert [(len(page.hits), page.total) for page in pages(many, "cell", size=size)] == [(n, COUNT) for n in lengths]


@pytest.mark.parametrize("sort", ["published", "-published"])
def test_sorting_by_date_puts_undated_documents_last(many, sort):
    hits = [hit for page in pages(many, "cell", size=60, sort=sort) for hit in page.hits]
    dates = sorted(filter(None, (numbered(n).published for n in range(COUNT))), reverse=sort.startswith("-"))
    assert [hit.published for hit in hits] == dates + [None] * (COUNT - len(dates))
    assert len({hit.id for hit in hits}) == COUNT


def test_ingestion_between_pages_neither_skips_nor_repeats_a_hit(make_store):
    store, seen = make_store(map(numbered, range(40)), []), []
    for turn, page in enumerate(pages(store, "cell OR wall", size=15)):
        seen += [hit.id for hit in page.hits if hit.id.startswith("doc")]
        assert any("index has changed" in warning for warning in page.warnings) == bool(turn)
        store.patents.write([(Patent(f"new-{turn}-{n}", "wall " * 30 + "cell"), Origin()) for n in range(5)])
        store.changes.publish()
    assert sorted(seen) == sorted(f"doc-{number}" for number in range(40))


def test_more_occurrences_rank_higher(many):
    assert next(pages(many, "wall", size=1)).hits[0].title.count("wall") == 3


def test_a_cursor_serves_only_its_own_search(many):
    cursor = next(pages(many, "cell", size=1)).cursor
    for query, given, said in [
        ("wall", cursor, "another search"),
        ("cell", cursor[5:], "damaged"),
        ("cell", "é", "damaged"),
    ]:
        with pytest.raises(InputError, match=said):
            search(many, prepare(many, query), Page(cursor=given))
