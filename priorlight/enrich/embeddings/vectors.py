"""Unit vectors, and the int8 form in which they are stored."""

import numpy as np
from numpy.typing import NDArray

from priorlight.patent import Embeddings

type Matrix = NDArray[np.float32]

_TINY = np.float32(1e-12)


def unit_rows(rows: Matrix) -> Matrix:
    """Rows of zeros, which stand for text with no known word, stay zeros."""
    lengths: Matrix = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.maximum(lengths, _TINY)


def quantise(rows: Matrix) -> NDArray[np.int8]:
    """Scales each row so that its largest component is 127."""
    peaks: Matrix = np.abs(rows).max(axis=1, keepdims=True)
    return np.rint(rows * (127 / np.maximum(peaks, _TINY))).astype(np.int8)


def as_matrix(embeddings: Embeddings) -> Matrix:
    """A unit row for each chunk."""
    rows = np.frombuffer(embeddings.vectors, np.int8).reshape(-1, embeddings.dimensions)
    return unit_rows(rows.astype(np.float32))
