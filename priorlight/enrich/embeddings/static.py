"""The static encoder: a text's vector is a weighted sum of its words' vectors."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray
lazy from model2vec import StaticModel
lazy from model2vec.persistence import save_pretrained
lazy from model2vec.types import StaticModelConfig
lazy from model2vec_rs import Tokenizer as FastTokenizer
lazy from safetensors.numpy import load_file, save_file
lazy from scipy.sparse import csr_array
lazy from tokenizers import Tokenizer

from priorlight.enrich.embeddings.vectors import Matrix, quantise, unit_rows

_POOLING = "square root of counts"
"""Marks our models in `config.json`. model2vec itself takes the mean, in which a repeated word drowns the others."""
_PROBES_FILE = "probes.safetensors"
_NEAREST_PROBES = 16


def is_static(source: str) -> bool:
    config = Path(source, "config.json")
    return config.is_file() and json.loads(config.read_bytes()).get("pooling") == _POOLING


class Vocabulary:
    """Maps text to words. Inflections and spellings of a word are several tokens that share one row of the table."""

    def __init__(self, tokenizer: Tokenizer, rows: NDArray[np.int32]) -> None:
        self.tokenizer = tokenizer
        self.rows = rows
        self.size = int(rows.max()) + 1
        self._fast = FastTokenizer.from_str(tokenizer.to_str())

    def bags(self, texts: Sequence[str]) -> csr_array:
        """A row for each text, holding the square root of each word's count."""
        tokens, offsets = self._fast.tokenize(texts)
        entries = np.ones(len(tokens), np.float32), self.rows[tokens], offsets.astype(np.int32)
        bags = csr_array(entries, shape=(len(texts), self.size))
        bags.sum_duplicates()
        np.sqrt(bags.data, out=bags.data)
        return bags


@dataclass(frozen=True, eq=False)
class StaticEncoder:
    vocabulary: Vocabulary
    table: Matrix
    """A row for each word. Its length is the word's weight."""
    probes: Matrix
    """The vectors of claims drawn at random from the training data."""
    name: str = "unsaved"

    @classmethod
    def load(cls, folder: str, name: str) -> StaticEncoder:
        model = StaticModel.from_pretrained(folder)
        vocabulary = Vocabulary(model.tokenizer, np.asarray(model.token_mapping, np.int32))
        scales = np.zeros(vocabulary.size, np.float32)
        scales[vocabulary.rows] = model.weights
        probes = unit_rows(load_file(Path(folder, _PROBES_FILE))["probes"].astype(np.float32))
        return cls(vocabulary, model.embedding * scales[:, None], probes, name)

    def save(self, folder: Path) -> None:
        """Writes a model2vec folder with int8 rows, and the probes."""
        rows, scales = self.vocabulary.rows, np.abs(self.table).max(axis=1) / 127
        config = {"model_type": "model2vec", "normalize": True, "max_length": None, "pooling": _POOLING}
        save_pretrained(
            folder,
            quantise(self.table),
            self.vocabulary.tokenizer,
            cast(StaticModelConfig, config),
            create_model_card=False,
            weights=scales[rows],
            mapping=rows,
        )
        save_file({"probes": quantise(self.probes)}, folder / _PROBES_FILE)

    @property
    def dimensions(self) -> int:
        return int(self.table.shape[1])

    def encode(self, texts: Sequence[str]) -> Matrix:
        return unit_rows(self.vocabulary.bags(texts) @ self.table)

    def commonness(self, vectors: Matrix) -> Matrix:
        """How near each vector lies to claims in general. Text that is near to many says less about any one."""
        nearest: Matrix = np.sort(vectors @ self.probes.T)[:, -_NEAREST_PROBES:].mean(axis=1)
        return nearest
