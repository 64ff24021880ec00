"""A linear classifier over hashed features, for the stages that label passages and sentences."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save
from scipy.sparse import coo_array

from priorlight.enrich.tokens import Hashes, Indices, buckets, mix

type Floats = NDArray[np.float32]

BITS = 16


class Features:
    """The sparse features of `count` items, added one kind at a time."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._kinds: list[tuple[Floats, Indices, Indices]] = []

    def add(self, hashes: Hashes, items: Indices, values: Floats | float = 1.0) -> None:
        """Gives each of `items` the feature at the same place in `hashes`. Kinds count in the order of adding."""
        columns = buckets(hashes + np.uint64(len(self._kinds)), BITS)
        self._kinds.append((np.broadcast_to(np.float32(values), items.shape), items, columns))

    def add_each(self, *categories: Hashes | Indices) -> None:
        """Gives every item one feature from each array."""
        items = np.arange(self.count)
        for category in categories:
            self.add(mix(category.astype(np.uint64)), items)

    def matrix(self) -> coo_array:
        values, items, columns = map(np.concatenate, zip(*self._kinds, strict=True))
        return coo_array((values, (items, columns)), shape=(self.count, 1 << BITS))


def spans(starts: Indices, lengths: Indices) -> tuple[Indices, Indices]:
    """Every place in the spans, and the number of the span that holds it."""
    owners = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owners)) + (starts - (np.cumsum(lengths) - lengths))[owners], owners


def magnitude(counts: Indices) -> Indices:
    """A category for each count, two for each doubling."""
    return (2 * np.log2(counts + 1)).astype(np.intp)


@dataclass(slots=True)
class LinearModel:
    labels: list[str]
    weights: Floats
    """A row for each hashed feature, and a column for each label."""
    tables: dict[str, Floats] = field(default_factory=dict)
    """What else its stage has learnt."""

    def scores(self, features: coo_array) -> Floats:
        scores: Floats = features.tocsr() @ self.weights
        return scores

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        tensors: dict[str, NDArray[np.floating]] = {**self.tables, "weights": self.weights.astype(np.float16)}
        path.write_bytes(save(tensors, {"labels": json.dumps(self.labels)}))

    @classmethod
    def load(cls, path: Path) -> Self:
        with safe_open(path, "np") as file:
            tables = {name: table.astype(np.float32) for name, table in file.get_tensors().items()}
            return cls(json.loads(file.metadata()["labels"]), tables.pop("weights"), tables)
