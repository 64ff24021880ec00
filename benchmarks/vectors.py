"""FAISS at scale: the share of the exact top 100 documents that it keeps, its time, and its memory a patent.

No collection at hand has 5 million chunks, so each document is made up: it blends the real chunk vectors of a
patent, of one of that patent's neighbours, and of any third. The queries are real claims of other patents.
"""

import argparse
import ctypes
import statistics
import time
from collections.abc import Iterator
from itertools import batched, islice
from pathlib import Path

import numpy as np
import psutil

from priorlight.enrich.claims import read_claims
from priorlight.enrich.embeddings.encoder import current_encoder
from priorlight.enrich.embeddings.vectors import Matrix, as_matrix, unit_rows
from priorlight.enrich.pipeline import enrich
from priorlight.ingest.files import read
from priorlight.patent import Patent
from priorlight.store.vectors import layouts
from priorlight.store.vectors.index import SAMPLED_DOCUMENTS
from priorlight.store.vectors.table import Chunks, ChunkTable

TOP = 100
SHORTLIST = 2 * TOP
"""What a search for `TOP` hits asks of FAISS. It then scores them exactly with the engine's vectors: not timed here."""
NEIGHBOURS = 30
FILTERS = {"no filter": 1.0, "50% pass": 0.5, "10% pass": 0.1, "1% pass": 0.01}


def patents(data: Path, *parts: int) -> Iterator[Patent]:
    for part in parts:
        yield from (one for one in read(data / "week" / f"ipa230105-part{part}.zip") if isinstance(one, Patent))


def real_vectors(data: Path, count: int) -> list[Matrix]:
    vectors = []
    for some in batched(islice(patents(data, 1, 2, 3, 4, 5), count), 100, strict=False):
        enrich(some, ["embeddings"])
        vectors += [as_matrix(patent.embeddings) for patent in some if patent.embeddings]
    return vectors


def blended(real: list[Matrix]) -> Iterator[Matrix]:
    chance = np.random.default_rng(0)
    centres = unit_rows(np.array([vectors.mean(axis=0) for vectors in real]))
    neighbours = np.argsort(-centres @ centres.T)[:, 1 : NEIGHBOURS + 1].copy()
    while True:
        own, third = chance.integers(len(real), size=2)
        mixed = real[own].copy()
        for other, most in ((real[chance.choice(neighbours[own])], 1.0), (real[third], 0.7)):
            mixed += other[chance.integers(len(other), size=len(mixed))] * np.float32(chance.uniform(most / 2, most))
        yield unit_rows(mixed)


def build(real: list[Matrix], rows: int, queries: Matrix) -> tuple[ChunkTable, Matrix]:
    """The table, and each document's exact score for each query."""
    table = ChunkTable.planned(np.concatenate(list(islice(blended(real), SAMPLED_DOCUMENTS))), rows)
    exact: list[Matrix] = []
    for some in batched(blended(real), 500, strict=False):
        named = {f"US{20990000000 + number}A1": one for number, one in enumerate(some, len(table.documents))}
        table.update({name: Chunks(one, np.ones(len(one), np.uint32)) for name, one in named.items()})
        firsts = np.cumsum([0, *map(len, some[:-1])])
        exact.append(np.maximum.reduceat(queries @ np.concatenate(some).T, firsts, axis=1))
        if table.index.ntotal >= rows:
            break
    table.shrink()
    return table, np.hstack(exact)


def resident_bytes() -> int:
    ctypes.CDLL("libc.so.6").malloc_trim(0)  # or the build's freed batches would count
    return psutil.Process().memory_info().rss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--real", type=int, default=4000, help="how many real patents to blend")
    parser.add_argument("--queries", type=int, default=100)
    options = parser.parse_args()
    live = (next((c for c in read_claims(one.claims) if c.independent), None) for one in patents(options.data, 6))
    queries = current_encoder().encode([claim.passage.text for claim in islice(filter(None, live), options.queries)])
    real = real_vectors(options.data, options.real)
    layouts.exact(queries.shape[1])  # loading the library is not the index's memory

    before, started = resident_bytes(), time.perf_counter()
    table, exact = build(real, options.rows, queries)
    seconds, names = time.perf_counter() - started, np.array(list(table.documents))
    memory = (resident_bytes() - before - exact.nbytes - names.nbytes) / len(names)
    print(f"{table.index.ntotal:,} chunks of {len(names):,} documents in {type(table.index).__name__}")
    print(f"{memory / 1000:.1f} kB resident a document; made and built in {seconds:.0f} s")
    print(f"{'top 100':<10} {'in first 100':>12} {'in shortlist':>12} {'median ms':>10} {'slowest ms':>11}")
    for label, share in FILTERS.items():
        passing = np.flatnonzero(np.random.default_rng(1).random(len(names)) < share)
        among = None if share == 1 else names[passing].tolist()
        first, kept, times = [], [], []
        for query, scores in zip(queries, exact, strict=True):
            started = time.perf_counter()
            found = table.nearest(query, SHORTLIST, among)
            times.append(1000 * (time.perf_counter() - started))
            wanted = names[passing[np.argsort(-scores[passing])[:TOP]]].tolist()
            first.append(len(set(wanted).intersection(found[:TOP])) / len(wanted))
            kept.append(len(set(wanted).intersection(found)) / len(wanted))
        recalls = f"{statistics.mean(first):>12.3f} {statistics.mean(kept):>12.3f}"
        print(f"{label:<10} {recalls} {statistics.median(times):>10.0f} {max(times):>11.0f}")


if __name__ == "__main__":
    main()
