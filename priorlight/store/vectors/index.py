"""Keeps one process's table of vectors in step with the engine."""

import random
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from threading import Lock

import numpy as np

from priorlight.enrich.embeddings.encoder import Encoder, current_encoder
from priorlight.enrich.embeddings.vectors import Matrix, as_matrix
from priorlight.store import document
from priorlight.store.store import Store
from priorlight.store.vectors.snapshot import Snapshot
from priorlight.store.vectors.table import ALL_FIELDS, Chunks, ChunkTable

SAMPLED_DOCUMENTS = 2500
"""How many documents a build reads first, to choose a layout and train it."""
_BATCH = 500


@dataclass(slots=True, frozen=True)
class Verification:
    """How the index differed from the engine, by document id."""

    agrees: bool
    documents: int
    missing: list[str]
    outdated: list[str]
    extra: list[str]
    without_vectors: int
    """Documents that today's encoder has not embedded yet. Only their words find them."""
    repaired: bool


class VectorIndex:
    """Safe under threads. It loads on first use, and every search first applies the changes that it has not seen."""

    def __init__(self, store: Store, folder: Path, encoder: Callable[[], Encoder] = current_encoder) -> None:
        self.encoder = encoder
        """Gives the encoder of every vector in the index, which must therefore encode the query too."""
        self._store = store
        self._path = folder / f"{store.patents.index}.vectors"
        self._snapshot: Snapshot | None = None
        self._unsaved = False
        self._lock = Lock()
        self._rebuilding = Lock()

    def sync(self) -> None:
        """Also builds a better layout when one is due. Searches go on in the old one meanwhile."""
        with self._rebuilding:
            with self._lock:
                if not self._current().table.needs_rebuilding:
                    return
            rebuilt = self._build()
            with self._lock:
                self._snapshot, self._unsaved = rebuilt, True
        self.save()

    def save(self) -> None:
        with self._lock:
            if self._snapshot and self._unsaved:
                self._snapshot.save(self._path)
                self._unsaved = False

    def nearest(
        self, vector: Matrix, count: int, among: Collection[str] | None = None, fields: int = ALL_FIELDS
    ) -> list[str]:
        """A quantised index swaps close neighbours, so ask for twice as many as are wanted, and score them exactly."""
        with self._lock:
            return self._current().table.nearest(vector, count, among, fields)

    def chunks(self, ids: Collection[str]) -> dict[str, Chunks]:
        """The exact vectors of those of the documents that have any, to score what `nearest` found."""
        with self._lock:
            if (table := self._current().table).is_exact:
                return table.chunks(ids)
        return {name: chunks for some in self._batches(ids) for name, chunks in some.items() if chunks}

    def verify(self, repair: bool = False) -> Verification:
        """Compares every document's vectors with the engine's. Searches wait for one batch at a time."""
        ids = set(self._store.patents.ids())
        missing, outdated, extra, embedded = [], [], [], 0
        with self._lock:
            names = sorted(ids | self._current().table.documents.keys())
        for some in batched(names, _BATCH, strict=False):
            with self._lock:
                table = self._current().table
                stored = self._read(some)
                wanted = {name: chunks.digest for name, chunks in stored.items() if chunks}
                held = {name: table.documents[name].digest for name in some if name in table.documents}
                missing += sorted(wanted.keys() - held.keys())
                extra += sorted(held.keys() - wanted.keys())
                outdated += sorted(name for name in wanted.keys() & held.keys() if wanted[name] != held[name])
                embedded += len(wanted.keys() & ids)
                if repair and wanted != held:
                    table.update(stored)
                    self._unsaved = True
        agrees = not (missing or outdated or extra)
        return Verification(agrees, len(ids), missing, outdated, extra, len(ids) - embedded, repair and not agrees)

    def _current(self) -> Snapshot:
        """Call it with the lock held."""
        snapshot = self._snapshot or Snapshot.load(self._path)
        if not snapshot or (snapshot.encoder, snapshot.log) != (self.encoder().name, self._store.changes.identity):
            snapshot, self._unsaved = self._build(), True
        self._snapshot = snapshot
        if changes := self._store.changes.unseen(snapshot.seen):
            self._unsaved = True
            for stored in self._batches({name for change in changes for name in change.patents}):
                snapshot.table.update(stored)
            snapshot.seen.update(change.id for change in changes)
        return snapshot

    def _build(self) -> Snapshot:
        # The log is read before the documents, so a write in between is applied twice, never missed.
        log, seen = self._store.changes.identity, {change.id for change in self._store.changes.unseen(())}
        ids = list(self._store.patents.ids())
        random.Random(0).shuffle(ids)
        sample = {name: chunks for some in self._batches(ids[:SAMPLED_DOCUMENTS]) for name, chunks in some.items()}
        none = np.zeros((0, self.encoder().dimensions), np.float32)
        vectors = np.concatenate([none, *(chunks.vectors for chunks in sample.values() if chunks)])
        table = ChunkTable.planned(vectors, len(vectors) * len(ids) // max(1, len(sample)))
        table.update(sample)
        for stored in self._batches(ids[SAMPLED_DOCUMENTS:]):
            table.update(stored)
        table.shrink()
        return Snapshot(table, self.encoder().name, log, seen)

    def _batches(self, ids: Iterable[str]) -> Iterator[dict[str, Chunks | None]]:
        return map(self._read, batched(ids, _BATCH, strict=False))

    def _read(self, ids: Collection[str]) -> dict[str, Chunks | None]:
        """None for a document that is gone, or has no vectors from this encoder."""
        stored: dict[str, Chunks | None] = dict.fromkeys(ids)
        body = {"query": {"ids": {"values": list(ids)}}, "size": len(ids)} | document.EMBEDDINGS
        for hit in self._store.engine.search(self._store.patents.index, body)["hits"]["hits"]:
            embeddings = document.decode_embeddings(hit)
            if embeddings and embeddings.chunks and embeddings.encoder == self.encoder().name:
                fields = np.array(document.decode_chunk_fields(hit), np.uint32)
                stored[hit["_id"]] = Chunks(as_matrix(embeddings), fields)
        return stored
