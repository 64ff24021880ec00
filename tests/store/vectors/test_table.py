import numpy as np
import pytest

from priorlight.enrich.embeddings.vectors import unit_rows
from priorlight.store.vectors import layouts
from priorlight.store.vectors.snapshot import Snapshot
from priorlight.store.vectors.table import Chunks, ChunkTable

CLAIMS, DESCRIPTION = 1, 2


@pytest.fixture(scope="module")
def documents():
    """600 documents on 30 topics, each with one claim chunk and four of description."""
    chance = np.random.default_rng(0)
    topics = chance.normal(size=(30, 64))
    fields = np.array([CLAIMS, *[DESCRIPTION] * 4], np.uint32)
    return {
        f"d{number}": Chunks(unit_rows((topics[number % 30] + chance.normal(size=(5, 64))).astype(np.float32)), fields)
        for number in range(600)
    }


@pytest.fixture(params=["exact", "quantised"])
def table(request, documents, monkeypatch):
    if request.param == "quantised":
        monkeypatch.setattr(layouts, "SCANNED_ROWS", 600)
    sample = np.concatenate([chunks.vectors for chunks in documents.values()])
    table = ChunkTable.planned(sample, len(sample))
    assert table.is_exact is (request.param == "exact")
    table.update(documents)
    return table


def scanned(documents, vector, count):
    return sorted(documents, key=lambda name: -(documents[name].vectors @ vector).max())[:count]


def test_it_finds_the_documents_that_a_scan_finds(table, documents):
    vector = documents["d7"].vectors[2]
    found = table.nearest(vector, 20)
    assert found[0] == "d7"
    assert len(set(found) & set(scanned(documents, vector, 20))) >= 19


def test_a_selective_filter_loses_no_document(table, documents):
    far = scanned(documents, -documents["d7"].vectors[0], 12)
    assert set(table.nearest(documents["d7"].vectors[0], 20, among=[*far, "absent"])) == set(far)
    assert table.nearest(documents["d7"].vectors[0], 20, among=[]) == []


def test_it_probes_further_until_the_page_is_full(table, documents):
    assert len(table.nearest(documents["d7"].vectors[0], 1000)) == len(documents)


def test_only_chunks_of_the_named_fields_count(table, documents):
    vector = documents["d7"].vectors[0]
    table.update({"twin": Chunks(vector[None], np.array([DESCRIPTION], np.uint32))})
    assert table.nearest(vector, 1, fields=DESCRIPTION) == ["twin"]
    assert table.nearest(vector, 1, fields=CLAIMS) == ["d7"]


def test_replaced_and_dropped_documents_vanish(table, documents):
    old, new = documents["d7"].vectors[0], Chunks(-documents["d7"].vectors, documents["d7"].fields)
    table.update({"d7": new, "d8": None})
    assert "d7" not in table.nearest(old, 100)
    assert table.nearest(-old, 1) == ["d7"]
    assert "d8" not in table.nearest(documents["d8"].vectors[0], 1000)


def test_an_unchanged_document_takes_no_new_rows(table, documents):
    table.update(documents)
    assert table.index.ntotal == 3000


def test_a_table_of_mostly_dropped_rows_asks_to_be_rebuilt(table, documents):
    assert not table.needs_rebuilding
    table.update(dict.fromkeys(list(documents)[:301]))
    assert table.needs_rebuilding


def test_a_saved_table_answers_alike_and_takes_more(table, documents, tmp_path):
    table.update({"d0": None})
    Snapshot(table, "encoder", "log", {"entry"}).save(tmp_path / "vectors")
    loaded = Snapshot.load(tmp_path / "vectors")
    vector = documents["d30"].vectors[0]
    assert (loaded.encoder, loaded.log, loaded.seen) == ("encoder", "log", {"entry"})
    assert loaded.table.nearest(vector, 30) == table.nearest(vector, 30)
    loaded.table.update({"d0": documents["d0"]})
    assert loaded.table.nearest(documents["d0"].vectors[0], 1) == ["d0"]
    assert [path.name for path in tmp_path.iterdir()] == ["vectors"]
