"""Makes a static encoder from nothing: its first table, and its last, narrower one."""

from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.sparse import csr_array, vstack
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from priorlight.enrich.embeddings.encoder import Encoder
from priorlight.enrich.embeddings.static import StaticEncoder
from priorlight.enrich.embeddings.vectors import Matrix, unit_rows
from priorlight.training.encoder.documents import Document
from priorlight.training.encoder.vocabulary import build_vocabulary

TRAINING_DIMENSIONS = 512
DIMENSIONS = 256
"""Training wide and then narrowing finds more than training narrow."""
_DOCUMENT_TOPICS, _PASSAGE_TOPICS = 768, 384
_PASSAGE_WEIGHT = 0.7
_PASSAGE_STRIDE = 4
_WHITENING = 0.4
"""A teacher's vectors for single words crowd into a few directions. 0.5 would make all directions equal."""
_PROBES = 4096
_SAMPLED_TEXTS = 20_000


def first_encoder(documents: Sequence[Document], teacher: Encoder) -> StaticEncoder:
    """Each word's vector joins the documents and the passages that it occurs in with what the teacher makes of it."""
    vocabulary, words = build_vocabulary(" ".join(document.texts) for document in documents)
    # A word counts once for each passage that holds it.
    counts = vstack([_summed(vocabulary.bags(document.texts).sign()) for document in documents], format="csr")
    rarity = np.log((len(documents) + 1) / (counts.count_nonzero(axis=0) + 0.5)).astype(np.float32)
    rarity[0] = 0
    emphasis = np.sqrt(counts.sum(axis=0) + 1)
    passages = vocabulary.bags([text for document in documents for text in document.texts[::_PASSAGE_STRIDE]])
    joined = np.hstack(
        [
            _topics(counts, rarity, _DOCUMENT_TOPICS),
            _topics(passages, rarity, _PASSAGE_TOPICS) * _PASSAGE_WEIGHT,
            _whitened(teacher.encode(words), emphasis),
        ]
    )
    axes, _ = _principal_axes(joined, emphasis)
    table = unit_rows(joined @ axes[:, :TRAINING_DIMENSIONS]) * rarity[:, None]
    return StaticEncoder(vocabulary, table, probes=np.empty((0, table.shape[1]), np.float32))


def narrowed(encoder: StaticEncoder, documents: Sequence[Document], chance: Random) -> StaticEncoder:
    """Keeps the directions in which texts differ most, and draws the probes."""
    drawn = chance.choices(documents, [len(document.texts) for document in documents], k=_SAMPLED_TEXTS)
    queries = encoder.encode([document.query(chance) for document in drawn])
    vectors = np.vstack([queries, encoder.encode([document.chunk(chance) for document in drawn])])
    axes = _principal_axes(vectors, np.ones(len(vectors), np.float32))[0][:, :DIMENSIONS]
    return StaticEncoder(encoder.vocabulary, encoder.table @ axes, unit_rows(queries[:_PROBES] @ axes))


def _summed(rows: csr_array) -> csr_array:
    return csr_array(np.ones((1, rows.shape[0]), np.float32)) @ rows


def _topics(counts: csr_array, rarity: Matrix, most: int) -> Matrix:
    """Latent semantic analysis."""
    weighted = counts.copy()
    weighted.data = (1 + np.log(counts.data)) * rarity[counts.indices]
    _, _, topics = randomized_svd(normalize(weighted), min(most, *counts.shape), n_iter=2, random_state=0)
    return unit_rows(topics.T)


def _whitened(rows: Matrix, emphasis: Matrix) -> Matrix:
    centred = rows - np.average(rows, axis=0, weights=emphasis)
    axes, variances = _principal_axes(centred, emphasis)
    # Layer normalisation leaves directions that hold only rounding errors.
    real = variances > variances[0] * 1e-4
    return unit_rows(centred @ (axes[:, real] / variances[real] ** _WHITENING))


def _principal_axes(rows: Matrix, emphasis: Matrix) -> tuple[Matrix, Matrix]:
    """The axes as columns, and the variance along each, greatest first."""
    variances, axes = np.linalg.eigh((rows.T * emphasis) @ rows)
    return axes[:, ::-1], variances[::-1]
