"""Dense word vectors, through which a document can resemble a code that shares none of its words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from priorlight.enrich.embeddings.vectors import unit_rows
from priorlight.enrich.linear import Floats


@dataclass(slots=True)
class Topics:
    words: NDArray[np.int32]
    """The vocabulary's columns that have a row in `table`."""
    table: Floats
    centre: Floats

    def embed(self, vectors: csr_array) -> Floats:
        return unit_rows(unit_rows(vectors[:, self.words] @ self.table) - self.centre)
