"""The tokens that the tagger learns from, and what their company says of each word."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from priorlight.enrich.terms.tagger import Floats, affixes, layouts
from priorlight.enrich.terms.words import Words, after, before, rows
from priorlight.enrich.text import Text
from priorlight.enrich.tokens import Hashes, Indices
from priorlight.patent import Patent
from priorlight.training.terms import weak_labels
from priorlight.training.terms.weak_labels import Labels

_CLAIMS = 4
_PARAGRAPHS = 24
_MOST_TOKENS = 5000
_LEAST_USES = 4
_MOST_WORDS = 50_000
_NEIGHBOURS = 400  # the commonest words count as themselves, and the others by their ending
_ENDINGS = 100
_COMPONENTS = 64


@dataclass(frozen=True, slots=True)
class Corpus:
    """Parallel arrays with an entry for each token."""

    hashes: Hashes
    affixes: NDArray[np.int16]
    layouts: NDArray[np.uint8]
    labels: Labels

    @classmethod
    def of(cls, words: Words, labels: Labels) -> Self:
        return cls(words.tokens.hashes, affixes(words)[words.distinct_at], layouts(words), labels)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def excerpt(patent: Patent) -> Corpus:
    """A like share of each document, however long, with the labels that its wording gives."""
    spread = patent.description[:: max(1, len(patent.description) // _PARAGRAPHS)]
    words = Words(Text(replace(patent, claims=patent.claims[:_CLAIMS], description=spread)))
    whole = Corpus.of(words, labels := weak_labels.from_drafting(words))
    left_out = weak_labels.closing_numerals(words, labels)
    left_out[::2] = False
    return Corpus(*(getattr(whole, field.name)[np.flatnonzero(~left_out)[:_MOST_TOKENS]] for field in fields(Corpus)))


class Vocabulary:
    """The words of a corpus, with one last row for all that are too rare to know."""

    def __init__(self, corpus: Corpus) -> None:
        distinct, uses = np.unique(corpus.hashes, return_counts=True)
        common = np.argsort(-uses, kind="stable")[:_MOST_WORDS]
        kept = np.sort(common[uses[common] >= _LEAST_USES])
        self.hashes: Hashes = distinct[kept]
        self.uses = np.append(uses[kept], 0)
        self.ranks: Indices = np.argsort(np.argsort(-self.uses, kind="stable"))
        self.token_rows = rows(self.hashes, corpus.hashes)

    def __len__(self) -> int:
        return len(self.uses)


def word_features(corpus: Corpus, vocabulary: Vocabulary) -> Floats:
    """Each word's neighbours on both sides, by Hellinger PCA, and how often it has each sure label."""
    ranks = vocabulary.ranks[vocabulary.token_rows]
    neighbours = np.where(ranks < _NEIGHBOURS, ranks, _NEIGHBOURS + corpus.affixes[:, 0] % _ENDINGS)
    sides = [_shares(vocabulary, move(neighbours), _NEIGHBOURS + _ENDINGS) for move in (before, after)]
    company = np.hstack(sides)
    company -= company.mean(axis=0)
    axes = np.linalg.eigh(company.T @ company).eigenvectors[:, -_COMPONENTS:]
    labelled = _shares(vocabulary, corpus.labels, int(weak_labels.OPEN) + 1)[:, 1:]
    features = np.column_stack([company @ axes, labelled, np.log1p(vocabulary.uses)]).astype(np.float32)
    features = (features - features.mean(axis=0)) / np.sqrt(features.std(axis=0) + 1e-6)
    features[-1] = 0
    return features


def _shares(vocabulary: Vocabulary, values: NDArray[np.integer], width: int) -> Floats:
    """The square root of the share of each word's tokens that have each value."""
    counts = np.bincount(vocabulary.token_rows * width + values, minlength=len(vocabulary) * width)
    table = counts.reshape(-1, width).astype(np.float32)
    shares: Floats = np.sqrt(table / np.maximum(table.sum(axis=1, keepdims=True), 1))
    return shares
