from compression import zstd

import pytest

from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.store.backup import read_backup, write_backup
from priorlight.store.patents import Origin


@pytest.fixture(scope="module")
def backed_up(make_store, samples, tmp_path_factory):
    store, file = make_store(samples), tmp_path_factory.mktemp("backup") / "all.zst"
    store.collected.add("job", ["receipt"])
    assert write_backup(store, file) == len(samples)
    return store, file


def test_a_restored_store_holds_the_same_records_vectors_and_rows(backed_up, store):
    original, file = backed_up
    ids = list(original.patents.ids())
    assert read_backup(store, file) == len(ids)
    assert store.patents.copies(ids) == original.patents.copies(ids)
    assert store.patents.embeddings(ids) == original.patents.embeddings(ids)
    assert store.collected.among(["receipt", "other"]) == {"receipt"}


def test_restoring_keeps_a_newer_copy(backed_up, store, samples):
    store.patents.write([(Patent(samples[0].id, "Corrected"), Origin())])
    assert read_backup(store, backed_up[1]) == len(samples) - 1
    assert store.patents.get(samples[0].id).title == "Corrected"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda whole: whole[:-9], "not a whole"),
        (lambda _: b"plain text", "not a whole priorlight backup"),
        (lambda _: zstd.compress(b'{"priorlight_backup": 99}\n'), "format 99"),
    ],
)
def test_a_damaged_or_newer_backup_is_refused(backed_up, store, tmp_path, damage, message):
    (file := tmp_path / "damaged").write_bytes(damage(backed_up[1].read_bytes()))
    with pytest.raises(InputError, match=message):
        read_backup(store, file)
