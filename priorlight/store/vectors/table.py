"""Documents' chunk vectors in one FAISS index. It knows no engine and takes no lock."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count as count_from
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
lazy import faiss

from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.store.vectors import layouts

type FieldSets = NDArray[np.uint32]

ALL_FIELDS = 0xFFFFFFFF
_ROWS_PER_DOCUMENT = 32  # a near document has many of its chunks near
_GROWTH = 4  # IVF's lists are chosen again when it has grown this many times


@dataclass(slots=True, frozen=True)
class Chunks:
    """One document's unit vectors, and for each a bit for every text field that the chunk has text of."""

    vectors: Matrix
    fields: FieldSets

    @property
    def digest(self) -> int:
        return zlib.crc32(self.fields.tobytes(), zlib.crc32(self.vectors.tobytes()))


class Rows(NamedTuple):
    first: int
    end: int
    digest: int


@dataclass(slots=True)
class ChunkTable:
    """Rows are only ever appended, since removal renumbers an exact index. A dropped row has no fields."""

    index: faiss.Index
    capacity: int
    """The number of rows past which another layout would serve better."""
    documents: dict[str, Rows] = field(default_factory=dict)
    fields: FieldSets = field(default_factory=lambda: np.zeros(0, np.uint32))
    _owners: dict[int, str] = field(init=False)
    _firsts: NDArray[np.int64] = field(init=False)

    def __post_init__(self) -> None:
        self._owners = {rows.first: name for name, rows in self.documents.items()}
        self._firsts = np.array(sorted(self._owners), np.int64)

    @classmethod
    def planned(cls, sample: Matrix, expected_rows: int) -> Self:
        """An empty table that suits about that many vectors like the sample's."""
        if expected_rows <= layouts.SCANNED_ROWS:
            # The margin keeps an estimate that was a little low from asking for another build at once.
            return cls(layouts.exact(sample.shape[1]), layouts.SCANNED_ROWS * 5 // 4)
        return cls(layouts.quantised(sample, expected_rows), expected_rows * _GROWTH)

    @property
    def is_exact(self) -> bool:
        return not isinstance(self.index, faiss.IndexIVF)

    @property
    def needs_rebuilding(self) -> bool:
        """Whether it has outgrown its layout, or is mostly dropped rows."""
        return len(self.fields) > min(self.capacity, 2 * int(np.count_nonzero(self.fields)))

    def update(self, documents: Mapping[str, Chunks | None]) -> None:
        """Adds or replaces each document, or with None drops it."""
        new: dict[str, tuple[Chunks, int]] = {}
        for name, chunks in documents.items():
            old, digest = self.documents.get(name), chunks.digest if chunks else 0
            if old and chunks and old.digest == digest:
                continue
            if old:
                self.fields[old.first : old.end] = 0
                del self.documents[name], self._owners[old.first]
            if chunks:
                new[name] = chunks, digest
        if not new:
            return
        layouts.add(self.index, np.concatenate([chunks.vectors for chunks, _ in new.values()]))
        end = len(self.fields)
        for name, (chunks, digest) in new.items():
            self._owners[end] = name
            self.documents[name] = Rows(end, end := end + len(chunks.fields), digest)
        self.fields = np.concatenate([self.fields, *(chunks.fields for chunks, _ in new.values())])
        self._firsts = np.append(self._firsts, [self.documents[name].first for name in new])

    def shrink(self) -> None:
        """Gives back the spare room that FAISS's lists took as they grew."""
        self.index = faiss.clone_index(self.index)

    def nearest(
        self, vector: Matrix, count: int, among: Collection[str] | None = None, fields: int = ALL_FIELDS
    ) -> list[str]:
        """The documents with the nearest chunks in those fields, best first. Fewer only if no more are allowed."""
        allowed = (self.fields & np.uint32(fields)) != 0
        if among is not None:
            chosen = np.isin(self._firsts, [rows.first for name in among if (rows := self.documents.get(name))])
            allowed &= np.repeat(np.append(False, chosen), np.diff(self._firsts, prepend=0, append=len(allowed)))
        available = int(np.count_nonzero(allowed))
        if not available:
            return []
        for doublings in count_from():
            wanted = min(available, count * _ROWS_PER_DOCUMENT << doublings)
            found = layouts.search(self.index, vector, wanted, allowed, effort=1 << doublings)
            firsts = dict.fromkeys(self._firsts[np.searchsorted(self._firsts, found, side="right") - 1].tolist())
            if len(firsts) >= count or len(found) == available:
                break
        return [self._owners[first] for first in list(firsts)[:count]]

    def chunks(self, names: Iterable[str]) -> dict[str, Chunks]:
        """The chunks of those of the documents that it holds. Only an exact table can give them back."""
        held = {name: self.documents[name] for name in names if name in self.documents}
        return {
            name: Chunks(self.index.reconstruct_n(first, end - first), self.fields[first:end].copy())
            for name, (first, end, _) in held.items()
        }
