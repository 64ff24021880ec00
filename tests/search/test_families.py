from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.errors import ConflictError, InputError, TooLargeError
from priorlight.patent import Patent
from priorlight.search import families as module
from priorlight.search.boolean import Page
from priorlight.search.families import families, grouped
from priorlight.search.prepare import prepare
from priorlight.store.patents import Origin

PATENTS = [
    Patent("US20990000001A1", "Valve", date(2020, 1, 1), application="US17/000001"),
    Patent("US99000001B2", "Valve", date(2022, 1, 1), application="US17/000001"),
    Patent("EP9900001A1", "Valve", date(2021, 1, 1), related=["DE/1"]),
    Patent("EP9900002A1", "Pump", date(2021, 2, 1), related=["DE/1", "DE/2"]),
    Patent("EP9900003A1", "Pump", date(2021, 3, 1), related=["DE/2", "DE/3"]),
    Patent("EP9900004A1", "Valve", date(2023, 1, 1), related=["DE/3"]),
    Patent("note-1", "Valve"),
]
BY_DATE = [["US20990000001A1", "US99000001B2"], ["EP9900001A1", "EP9900004A1"], ["note-1"]]


@pytest.fixture(scope="module")
def valves(make_store):
    return make_store(PATENTS, ())


def page(store, query="valve", **options):
    return families(store, prepare(store, query), Page(**{"sort": "published"} | options))


def ids(answer):
    return [[hit.id for hit in family.hits] for family in answer.families]


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.lists(st.sampled_from("abcdefgh"), max_size=2), max_size=12))
def test_groups_are_the_smallest_that_share_no_key(keys):
    expected = []
    for number, own in enumerate(keys):
        touched = [group for group in expected if any(set(own) & set(keys[one]) for one in group)]
        expected = [group for group in expected if group not in touched] + [{number}.union(*touched)]
    assert grouped(dict(enumerate(keys))) == sorted(map(sorted, expected))


def test_hits_are_linked_also_through_documents_that_are_no_hits(valves):
    answer = page(valves)
    assert (answer.total, answer.family_count, ids(answer)) == (5, 3, BY_DATE)
    assert [family.others for family in answer.families] == [[], ["EP9900002A1", "EP9900003A1"], []]
    assert answer.families[0].hits[1].evidence[0].text == "Valve"


@pytest.mark.parametrize("sort", ["relevance", "-published", "filed"])
def test_pages_hold_each_hit_once(valves, sort):
    seen, cursor = [], None
    for _ in BY_DATE:
        answer = page(valves, size=1, cursor=cursor, sort=sort)
        seen, cursor = seen + ids(answer), answer.cursor
    assert (sorted(map(sorted, seen)), cursor) == (sorted(BY_DATE), None)


def test_no_hits_make_no_families(valves):
    answer = page(valves, "turbine")
    assert (answer.total, answer.families, answer.cursor) == (0, [], None)


def test_a_cursor_is_refused_once_a_hit_joins_an_earlier_page(make_store):
    store = make_store(PATENTS, ())
    cursor = page(store, size=1).cursor
    store.patents.write([(Patent("US99000002B2", "Valve", date(2024, 1, 1), application="US17/000001"), Origin())])
    store.changes.publish()
    with pytest.raises(ConflictError, match="first page"):
        page(store, size=1, cursor=cursor)


def test_a_cursor_of_another_query_is_refused(valves):
    with pytest.raises(InputError, match="another search"):
        page(valves, "pump", cursor=page(valves, size=1).cursor)


def test_too_many_hits_are_refused(valves, monkeypatch):
    monkeypatch.setattr(module, "MOST_GROUPED", 4)
    with pytest.raises(TooLargeError, match="5 hits"):
        page(valves)
