"""The two kinds of FAISS index: exact while small, then quantised IVF."""

import math

import numpy as np
from numpy.typing import NDArray
lazy import faiss
lazy from faiss.contrib.ivf_tools import add_preassigned

from priorlight.enrich.embeddings.vectors import Matrix
from priorlight.settings import settings

SCANNED_ROWS = 500_000
"""How many vectors one search compares. An index that holds no more than this is exact."""

_SAMPLES_PER_LIST = 40  # FAISS warns below 39
_DEVIATIONS = 2.8  # the range that loses least when 16 even steps code a normal variable


def exact(dimensions: int) -> faiss.Index:
    """Half floats are finer than the int8 in which vectors are stored."""
    return faiss.IndexScalarQuantizer(dimensions, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT)


def quantised(sample: Matrix, expected_rows: int) -> faiss.Index:
    """An empty IVF index, trained on the sample, that keeps four bits of each dimension."""
    dimensions = sample.shape[1]
    lists = max(1, min(math.isqrt(expected_rows), len(sample) // _SAMPLES_PER_LIST))
    centroids = faiss.IndexFlatIP(dimensions)
    clustering = faiss.Kmeans(dimensions, lists, niter=8, gpu=_has_cuda())
    clustering.train(sample)
    centroids.add(np.asarray(clustering.centroids))
    index = faiss.IndexIVFScalarQuantizer(
        centroids, dimensions, lists, faiss.ScalarQuantizer.QT_4bit, faiss.METRIC_INNER_PRODUCT
    )
    index.sq.rangestat, index.sq.rangestat_arg = faiss.ScalarQuantizer.RS_meanstd, _DEVIATIONS
    index.train(sample)
    return index


def add(index: faiss.Index, rows: Matrix) -> None:
    if not isinstance(index, faiss.IndexIVF):
        index.add(rows)
        return
    # A row joins the list that leaves least to code. Finding it is most of a build, and what CUDA speeds up.
    centroids: faiss.Index = faiss.IndexFlatL2(index.d)
    centroids.add(index.quantizer.reconstruct_n(0, index.nlist))
    if _has_cuda():
        centroids = faiss.index_cpu_to_all_gpus(centroids, ngpu=1)
    add_preassigned(index, rows, centroids.search(rows, 1)[1].ravel())  # type: ignore[no-untyped-call]


def search(
    index: faiss.Index, vector: Matrix, count: int, allowed: NDArray[np.bool_], effort: int
) -> NDArray[np.int64]:
    """The numbers of the nearest allowed rows, best first.

    IVF probes enough lists to meet `effort * SCANNED_ROWS` allowed rows. So a selective filter opens more lists
    instead of losing hits, and a small filtered set is scored whole. This runs on the CPU: FAISS's GPU indexes
    cannot be relied on to filter.
    """
    parameters = faiss.SearchParametersIVF()  # an exact index reads only the selector
    bitmap = np.packbits(allowed, bitorder="little")
    # FAISS holds bare pointers, so `bitmap` and `selector` must live until the search ends.
    selector = faiss.IDSelectorBitmap(len(bitmap), faiss.swig_ptr(bitmap))
    parameters.sel = selector
    if isinstance(index, faiss.IndexIVF):
        share = min(1.0, effort * SCANNED_ROWS / int(np.count_nonzero(allowed)))
        parameters.nprobe = math.ceil(share * index.nlist)
    _, found = index.search(vector.reshape(1, -1), count, params=parameters)
    return found[found >= 0]


def _has_cuda() -> bool:
    return settings().device != "cpu" and faiss.get_num_gpus() > 0
