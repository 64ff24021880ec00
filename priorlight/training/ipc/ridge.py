"""Ridge regression for many labels and few documents, solved exactly through the documents' dot products."""

import numpy as np
from scipy.linalg import inv
from scipy.sparse import csr_array, hstack

from priorlight.enrich.linear import Floats

_PENALTY = 0.25
_COMMON = 0.03
"""Features in a larger share of the documents are multiplied as dense columns, which is several times faster."""
_LABELS_AT_ONCE = 128


def dot_products(rows: csr_array) -> Floats:
    common = np.bincount(rows.indices, minlength=rows.shape[1]) > _COMMON * rows.shape[0]
    dense, rare = rows[:, common].toarray(), rows[:, ~common]
    products: Floats = dense @ dense.T + (rare @ rare.T).toarray()
    return products


def strongest(weights: csr_array, importance: Floats, count: int) -> csr_array:
    """Keeps the `count` weights that matter most, given the importance of each row's feature."""
    if weights.nnz > count:
        effects = np.abs(weights.data) * np.repeat(importance, np.diff(weights.indptr))
        weights.data[effects < np.partition(effects, -count)[-count]] = 0
        weights.eliminate_zeros()
    return weights


def fit_ridge(rows: csr_array, labels: csr_array, importance: Floats, count: int) -> tuple[csr_array, Floats]:
    """About `count` weights, and the scores that each document would get had it been left out."""
    products = dot_products(rows)
    products[np.diag_indices_from(products)] += _PENALTY
    inverse = inv(products, overwrite_a=True, assume_a="pos")
    duals = (labels.T @ inverse).T
    left_out = labels.toarray() - duals / inverse.diagonal()[:, None]

    by_feature, totals = rows.T.tocsr(), labels.sum(axis=0)
    used = np.flatnonzero(totals)
    shares = totals**0.5 / (totals**0.5).sum()
    blocks = []
    for first in range(0, len(used), _LABELS_AT_ONCE):
        block = used[first : first + _LABELS_AT_ONCE]
        weights = by_feature @ np.ascontiguousarray(duals[:, block])
        effects = np.abs(weights) * importance[:, None]
        least = np.quantile(effects[::7], max(0, 1 - count * shares[block].sum() / effects.size))
        weights[effects < least] = 0
        blocks.append(csr_array(weights))
    kept = hstack(blocks, "csr")
    return csr_array((kept.data, used[kept.indices], kept.indptr), (rows.shape[1], labels.shape[1])), left_out
