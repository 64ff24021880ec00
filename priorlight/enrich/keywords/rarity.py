"""How rare words and phrases are in patents, and the weights that rank keywords."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from priorlight.enrich.keywords.variants import hashed_key
from priorlight.enrich.resources import model_path
from priorlight.enrich.terms.tagger import Floats
from priorlight.enrich.terms.words import Mask, rows
from priorlight.enrich.tokens import Hashes

MODEL = "keywords.safetensors"
UNSEEN = 255


@dataclass(frozen=True, slots=True)
class KeywordModel:
    keys: Hashes
    """The sorted `hashed_key` of each known word and phrase."""
    rarities: NDArray[np.uint8]
    """Inverse document frequency on a scale up to `UNSEEN`, with one last entry for unknown keys."""
    boilerplate: Mask
    """Like `rarities`: phrases that many descriptions have, but hardly any abstract or claim."""
    weights: Floats
    """One for each feature of `ranking.features`."""

    def rarity(self, keys: Hashes) -> Floats:
        return (self.rarities[rows(self.keys, keys)] / UNSEEN).astype(np.float32)

    def is_boilerplate(self, keys: Hashes) -> Mask:
        return self.boilerplate[rows(self.keys, keys)]


@cache
def keyword_model() -> KeywordModel:
    return KeywordModel(**load_file(model_path(MODEL)))


def word_rarity(word: str) -> float:
    """From 0 for a word or phrase that every patent has, to 1 for one that hardly any has."""
    return float(keyword_model().rarity(np.array([hashed_key(word)[0]], np.uint64))[0])
