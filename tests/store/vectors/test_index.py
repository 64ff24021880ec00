from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from priorlight.patent import Embeddings, Passage, Patent
from priorlight.store import document
from priorlight.store.patents import Origin
from priorlight.store.vectors import VectorIndex, layouts
from priorlight.store.vectors.snapshot import Snapshot

DIMENSIONS = 32


def direction(seed):
    return np.random.default_rng(seed).choice([-127, 127], DIMENSIONS).astype(np.int8)


def patent(name, seed, encoder="today"):
    embeddings = Embeddings(encoder, DIMENSIONS, [(0, 1)], direction(seed).tobytes())
    return Patent(name, description=[Passage("A kettle.")], embeddings=embeddings)


def write(store, *patents):
    assert not any(store.patents.write([(one, Origin()) for one in patents]))
    store.changes.publish()


def write_unlogged(store, one):
    store.engine.request("PUT", f"/{store.patents.index}/_doc/{one.id}", document.encode(one), refresh="true")


def opened(store, folder, encoder="today"):
    return VectorIndex(store, folder, lambda: SimpleNamespace(name=encoder, dimensions=DIMENSIONS))


def nearest(index, seed, count=10):
    return index.nearest(direction(seed).astype(np.float32), count)


def test_a_search_sees_every_write_and_deletion_before_it(store, tmp_path):
    index = opened(store, tmp_path)
    assert nearest(index, 1) == []
    write(store, patent("a", 1), patent("b", 2))
    assert nearest(index, 1) == ["a", "b"]
    write(store, patent("a", 3), patent("b", 1))
    assert nearest(index, 1) == ["b", "a"]
    store.patents.delete(["b"])
    assert nearest(index, 1) == ["a"]


def test_vectors_of_two_encoders_never_meet(store, tmp_path):
    write(store, patent("old", 1, "yesterday"), patent("new", 1))
    before = opened(store, tmp_path, "yesterday")
    assert nearest(before, 1) == ["old"]
    before.save()
    after = opened(store, tmp_path)
    assert nearest(after, 1) == ["new"]
    assert after.verify().without_vectors == 1


def test_a_saved_index_is_loaded_and_catches_up(store, tmp_path):
    write(store, patent("a", 1))
    first = opened(store, tmp_path)
    first.sync()
    first.save()
    write(store, patent("b", 2))
    write_unlogged(store, patent("found-only-by-a-rebuild", 3))
    assert nearest(opened(store, tmp_path), 2) == ["b", "a"]


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda saved: saved[:-40], lambda saved: saved[:-250] + bytes([saved[-250] ^ 1]) + saved[-249:]],
    ids=["empty", "cut short", "one bit"],
)
def test_a_damaged_file_is_rebuilt(store, tmp_path, damage):
    write(store, patent("a", 1))
    first = opened(store, tmp_path)
    first.sync()
    first.save()
    write_unlogged(store, patent("b", 2))
    [path] = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert nearest(opened(store, tmp_path), 1) == ["a", "b"]


def test_verify_names_each_difference_and_repairs_it(store, tmp_path):
    write(store, patent("changed", 1), patent("gone", 2), patent("same", 3))
    index = opened(store, tmp_path)
    assert index.verify().agrees
    write_unlogged(store, patent("changed", 4))
    write_unlogged(store, patent("new", 5))
    store.engine.request("DELETE", f"/{store.patents.index}/_doc/gone", refresh="true")
    for repair in (False, True):
        found = index.verify(repair)
        assert (found.missing, found.outdated, found.extra) == (["new"], ["changed"], ["gone"])
        assert (found.agrees, found.repaired) == (False, repair)
    assert index.verify().agrees


def test_it_becomes_quantised_as_it_grows_while_searches_go_on(store, tmp_path, monkeypatch):
    monkeypatch.setattr(layouts, "SCANNED_ROWS", 100)
    index = opened(store, tmp_path)
    index.sync()
    write(store, *(patent(f"d{seed}", seed) for seed in range(200)))
    with ThreadPoolExecutor(4) as threads:
        rebuilding = threads.submit(index.sync)
        found = list(threads.map(lambda seed: nearest(index, seed, 1), range(20)))
        rebuilding.result()
    assert found == [[f"d{seed}"] for seed in range(20)]
    assert not Snapshot.load(*tmp_path.iterdir()).table.is_exact
    assert nearest(index, 150, 1) == ["d150"]
    assert index.chunks(["d7", "absent"])["d7"].vectors[0] == pytest.approx(direction(7) / 127 / DIMENSIONS**0.5)
