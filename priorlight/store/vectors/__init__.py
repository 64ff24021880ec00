"""The FAISS index of chunk vectors. It is a disposable copy of what the engine holds."""

from priorlight.store.vectors.index import VectorIndex, Verification

__all__ = ["VectorIndex", "Verification"]
