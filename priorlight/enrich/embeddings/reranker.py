"""The transformer behind `depth=thorough`."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from threading import Lock

import numpy as np

from priorlight.enrich.embeddings.encoder import Encoder, load_encoder
from priorlight.enrich.embeddings.transformer import require_neural
from priorlight.enrich.embeddings.vectors import Matrix, unit_rows
from priorlight.enrich.resources import data_lines
from priorlight.settings import settings

DEFAULT_RERANKER = "ibm-granite/granite-embedding-small-english-r2"
CACHED_PASSAGES = 50_000
"""About 90 MB with the default model."""


class Reranker:
    """Remembers the vectors of recent passages, since a searcher's next query meets many of the same."""

    def __init__(self, encoder: Encoder, capacity: int = CACHED_PASSAGES) -> None:
        self._encoder = encoder
        self._capacity = capacity
        self._vectors: OrderedDict[bytes, Matrix] = OrderedDict()
        self._lock = Lock()
        self._centre = encoder.encode([claim for _, claim in data_lines("typical-claims.txt")]).mean(axis=0)

    def score(self, claim: str, passages: Sequence[str]) -> Matrix:
        """The cosine between the claim and each passage, once what all patent text shares is taken from both."""
        vectors = unit_rows(self._encode([claim, *passages]) - self._centre)
        cosines: Matrix = vectors[1:] @ vectors[0]
        return cosines

    def _encode(self, texts: Sequence[str]) -> Matrix:
        keys = [blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest() for text in texts]
        with self._lock:
            new = {key: text for key, text in zip(keys, texts, strict=True) if key not in self._vectors}
            # A view of one row would keep its whole batch in memory.
            self._vectors.update(zip(new, map(np.copy, self._encoder.encode(list(new.values()))), strict=True))
            for key in keys:
                self._vectors.move_to_end(key)
            rows = np.array([self._vectors[key] for key in keys], np.float32)
            while len(self._vectors) > self._capacity:
                self._vectors.popitem(last=False)
        return rows


@cache
def current_reranker() -> Reranker:
    """Downloads the model on first use."""
    require_neural("depth=thorough")
    return Reranker(load_encoder(settings().reranker or DEFAULT_RERANKER))
