import random

import pytest

from priorlight.query.tree import Options
from priorlight.search.evidence import evidence
from priorlight.search.prepare import prepare
from priorlight.search.reasons import Reading
from priorlight.store.hits import Hits
from priorlight.store.patents import Origin
from priorlight.store.record import Record, pack
from tests.search.brute_force import Fact, Operation, is_hit, random_document, random_query

QUERIES = 150


@pytest.fixture(scope="module")
def documents():
    chance = random.Random(0)
    return [random_document(chance, number) for number in range(50)]


@pytest.fixture(scope="module")
def filled(make_store, documents):
    store = make_store()
    for half in (documents[::2], documents[1::2]):
        assert not any(store.patents.write([(document.patent, Origin()) for document in half]))
        store.changes.publish()
    return store


def has_facts(query):
    return isinstance(query, Fact) or (isinstance(query, Operation) and any(map(has_facts, (query.left, query.right))))


def compare(store, documents, query, dialect):
    """Gives the number of hits."""
    text = query.write(dialect)
    wanted = {document.patent.id for document in documents if is_hit(query, document, dialect)}
    prepared = prepare(store, text, Options(dialect))
    read = {one.patent.id for one in documents if Reading(Record(pack(one.patent))).reasons(prepared.tree) is not None}
    assert read == wanted, f"reading the records: {text}"
    hits = Hits(store.engine, store.patents.index, prepared.query, len(documents))
    found = list(hits)
    assert ({one.patent.id for one in found}, hits.total) == (wanted, len(wanted)), f"the engine: {text}"
    assert has_facts(query) or all(evidence(prepared.tree, one.record, 1)[0] for one in found[:3]), text
    return len(wanted)


@pytest.mark.parametrize("dialect", ["default", "ppubs"])
def test_random_trees_find_what_brute_force_finds(filled, documents, dialect):
    chance = random.Random(dialect)
    totals = [compare(filled, documents, random_query(chance), dialect) for _ in range(QUERIES)]
    assert sum(0 < total < len(documents) for total in totals) > QUERIES / 2
