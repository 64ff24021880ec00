"""The IPC classifier and its file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save
from scipy.sparse import csr_array

from priorlight.enrich.ipc.ranking import Codes, Network, Scores, Shortlist
from priorlight.enrich.ipc.topics import Topics
from priorlight.enrich.ipc.vocabulary import Counts, Vocabulary
from priorlight.enrich.linear import Floats
from priorlight.enrich.tokens import Indices

_FILE = "weights.safetensors"

type Chances = tuple[dict[str, float], dict[str, float]]
"""Probabilities by subclass and by main group."""


def _named(codes: list[str], numbers: Indices, chances: Floats) -> dict[str, float]:
    return dict(zip((codes[number] for number in numbers), chances.tolist(), strict=True))


def _packed(name: str, values: Floats) -> dict[str, NDArray[Any]]:
    """A byte for each value. It holds the square root, so that the many small values stay apart."""
    roots = np.sign(values) * np.sqrt(np.abs(values))
    step = np.abs(roots).max() / 127
    return {name: np.rint(roots / step).astype(np.int8, order="C"), f"{name}.step": np.array([step], np.float32)}


def _unpacked(name: str, tensors: dict[str, NDArray[Any]]) -> Floats:
    roots: Floats = tensors[name] * tensors[f"{name}.step"]
    return roots * np.abs(roots)


@dataclass(slots=True)
class IpcModel:
    vocabulary: Vocabulary
    codes: Codes
    weights: csr_array
    """A row for each feature. The columns are those of `Scores`: subclasses, groups, then the groups' titles."""
    topics: Topics
    group_topics: Floats
    """A unit row for each group's titles, then one for each group's prototype."""
    group_network: Network
    subclass_network: Network

    def scores(self, vectors: csr_array) -> Scores:
        edges = np.cumsum([len(self.codes.subclasses), len(self.codes.groups)])
        by_words = np.split((vectors @ self.weights).toarray(), edges, axis=1)
        by_topics = np.split(self.topics.embed(vectors) @ self.group_topics.T, 2, axis=1)
        counts = self.codes.subclass_counts[None], self.codes.group_counts[None]
        return Scores._make([*by_words, *by_topics, *counts])

    def chances(self, documents: Sequence[Counts]) -> list[Chances]:
        """No group is likelier than its subclass. A document without a known word gets nothing."""
        vectors = self.vocabulary.vectors(documents)
        shortlist = Shortlist(self.scores(vectors), self.codes)
        groups = self.group_network.chances(shortlist.group_signals())
        subclasses = self.subclass_network.chances(shortlist.subclass_signals(groups))
        groups = np.minimum(groups, subclasses)
        return [
            (
                _named(self.codes.subclasses, shortlist.subclasses[row], subclasses[row]),
                _named(self.codes.groups, shortlist.groups[row], groups[row]),
            )
            if known
            else ({}, {})
            for row, known in enumerate(np.diff(vectors.indptr))
        ]

    def save(self, folder: Path) -> None:
        tensors = {
            "keys": self.vocabulary.keys,
            "rarities": self.vocabulary.rarities.astype(np.float16),
            **_packed("values", self.weights.data),
            **_packed("topics", self.topics.table),
            **_packed("group_topics", self.group_topics),
            "topic_words": self.topics.words,
            "topic_centre": self.topics.centre,
            "columns": self.weights.indices.astype(np.min_scalar_type(self.weights.shape[1])),
            "starts": self.weights.indptr.astype(np.int32),
            "parents": self.codes.parents.astype(np.int32),
            "subclass_counts": self.codes.subclass_counts,
            "group_counts": self.codes.group_counts,
        }
        for level, network in (("group", self.group_network), ("subclass", self.subclass_network)):
            tensors |= {f"{level}.{name}": np.ascontiguousarray(array) for name, array in network._asdict().items()}
        (folder / _FILE).write_bytes(save(tensors, {"codes": json.dumps([self.codes.subclasses, self.codes.groups])}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        with safe_open(folder / _FILE, "np") as file:
            tensors, (subclasses, groups) = file.get_tensors(), json.loads(file.metadata()["codes"])
        weights = _unpacked("values", tensors), tensors["columns"].astype(np.int32), tensors["starts"]
        return cls(
            Vocabulary(tensors["keys"], tensors["rarities"].astype(np.float32)),
            Codes(subclasses, groups, tensors["parents"], tensors["subclass_counts"], tensors["group_counts"]),
            csr_array(weights, (len(tensors["keys"]), len(subclasses) + 2 * len(groups))),
            Topics(tensors["topic_words"], _unpacked("topics", tensors), tensors["topic_centre"]),
            _unpacked("group_topics", tensors),
            *(Network(*(tensors[f"{level}.{name}"] for name in Network._fields)) for level in ("group", "subclass")),
        )
