"""The IPC classifier and its file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save
from scipy.sparse import csr_array

from priorlight.enrich.ipc.ranking import Codes, Network, Scores, Shortlist
from priorlight.enrich.ipc.vocabulary import Counts, Vocabulary

_FILE = "weights.safetensors"

type Chances = tuple[dict[str, float], dict[str, float]]
"""Probabilities by subclass and by main group."""


@dataclass(slots=True)
class IpcModel:
    vocabulary: Vocabulary
    codes: Codes
    weights: csr_array
    """A row for each feature. The columns are those of `Scores`: subclasses, groups, then the groups' titles."""
    group_network: Network
    subclass_network: Network

    def chances(self, documents: Sequence[Counts]) -> list[Chances]:
        """No group is likelier than its subclass. A document without a known word gets nothing."""
        vectors = self.vocabulary.vectors(documents)
        sizes = np.diff(vectors.indptr).astype(np.float32)
        edges = np.cumsum([len(self.codes.subclasses), len(self.codes.groups)])
        subclasses, groups, titles = np.split((vectors @ self.weights).toarray(), edges, axis=1)
        shortlist = Shortlist(Scores(subclasses, groups, titles, sizes), self.codes)
        groups = self.group_network.chances(shortlist.group_signals())
        subclasses = self.subclass_network.chances(shortlist.subclass_signals(groups))
        groups = np.minimum(groups, subclasses)
        return [
            (
                {
                    self.codes.subclasses[n]: float(p)
                    for n, p in zip(shortlist.subclasses[row], subclasses[row], strict=True)
                },
                {self.codes.groups[n]: float(p) for n, p in zip(shortlist.groups[row], groups[row], strict=True)},
            )
            if size
            else ({}, {})
            for row, size in enumerate(sizes)
        ]

    def save(self, folder: Path) -> None:
        tensors = {
            "keys": self.vocabulary.keys,
            "rarities": self.vocabulary.rarities.astype(np.float16),
            "values": self.weights.data.astype(np.float16),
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
        weights = tensors["values"].astype(np.float32), tensors["columns"].astype(np.int32), tensors["starts"]
        return cls(
            Vocabulary(tensors["keys"], tensors["rarities"].astype(np.float32)),
            Codes(subclasses, groups, tensors["parents"], tensors["subclass_counts"], tensors["group_counts"]),
            csr_array(weights, (len(tensors["keys"]), len(subclasses) + 2 * len(groups))),
            *(Network(*(tensors[f"{level}.{name}"] for name in Network._fields)) for level in ("group", "subclass")),
        )
