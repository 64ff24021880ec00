"""A document as weighted words, word beginnings and pairs of them. Nothing here depends on its language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from priorlight.enrich.linear import Floats
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Indices, Shape, Tokens, buckets, mix
from priorlight.patent import Section

KEY_BITS = 24
_KIND_BITS = 2
_KIND_SHARES = np.array([0.37, 0.37, 0.26, 0], np.float32)
"""What words, beginnings and pairs each add to a vector's squared length."""
_BEGINNING = 5

# What one use of a word counts for in each part of a document.
_TITLE, _ABSTRACT, _CLAIMS, _BODY = 12.0, 3.0, 0.5, 0.12
_SECTIONS: dict[Section | None, float] = {"technical_field": 6.0, "background": 1.2, "summary": 0.3}


class Counts(NamedTuple):
    keys: NDArray[np.uint32]
    """Sorted hashes. The lowest bits give the kind."""
    counts: Floats


def kinds_of(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """0 for a word, 1 for a beginning and 2 for a pair."""
    return keys & np.uint32((1 << _KIND_BITS) - 1)


def _count(tokens: Tokens, weights: Floats) -> Counts:
    lengths = tokens.ends - tokens.starts
    is_word = ((tokens.shapes & int(Shape.LOWER | Shape.UPPER)) != 0) & (lengths > 1)
    plural = (tokens.letter(-1) == ord("s")) & (tokens.letter(-2) != ord("s")) & (lengths > 3)
    beginnings = tokens.letter(0)
    for place in range(1, _BEGINNING):
        beginnings = beginnings * np.uint64(65599) + tokens.letter(place)
    words = np.flatnonzero(is_word)
    pairs = np.flatnonzero(is_word[:-1] & is_word[1:] & (weights[1:] > _BODY))
    kinds = (
        tokens.hashes_without_last(plural.astype(np.intp))[words],
        mix(beginnings[words]),
        mix(beginnings[pairs], beginnings[pairs + 1]),
    )
    hashed = [buckets(hashes, KEY_BITS - _KIND_BITS) << _KIND_BITS | kind for kind, hashes in enumerate(kinds)]
    keys, places = np.unique(np.concatenate(hashed).astype(np.uint32), return_inverse=True)
    return Counts(keys, np.bincount(places, weights[np.concatenate([words, words, pairs])]).astype(np.float32))


def count_document(text: Text) -> Counts:
    patent = text.patent
    weights = [_TITLE] * len(patent.titles) + [_ABSTRACT] * len(patent.abstract) + [_CLAIMS] * len(patent.claims)
    weights += [_SECTIONS.get(passage.section, _BODY) for passage in patent.description]
    return _count(text.tokens, np.repeat(np.array(weights, np.float32), np.diff(text.passage_tokens)))


def count_string(string: str) -> Counts:
    tokens = Tokens(string)
    return _count(tokens, np.ones(len(tokens), np.float32))


@dataclass(slots=True)
class Vocabulary:
    keys: NDArray[np.uint32]
    rarities: Floats

    def words(self) -> Indices:
        """The columns of the features that are whole words."""
        return np.flatnonzero(kinds_of(self.keys) == 0)

    def vectors(self, documents: Sequence[Counts]) -> csr_array:
        """TF-IDF rows of length 1, or less where a kind of feature is missing."""
        columns, values = [np.empty(0, np.int32)], [np.empty(0, np.float32)]
        for keys, counts in documents:
            places = np.searchsorted(self.keys, keys) % len(self.keys)
            known = self.keys[places] == keys
            kinds = kinds_of(keys[known])
            weights = np.log1p(counts[known]) * self.rarities[places[known]]
            squares = np.bincount(kinds, weights * weights, len(_KIND_SHARES))
            columns.append(places[known].astype(np.int32))
            values.append(weights * np.sqrt(_KIND_SHARES / (squares + 1e-9), dtype=np.float32)[kinds])
        starts = np.cumsum([*map(len, columns)], dtype=np.int32)
        return csr_array((np.concatenate(values), np.concatenate(columns), starts), (len(documents), len(self.keys)))
