"""Trains the IPC classifier. Documents are solved in shards, whose weights are averaged, so any number fits."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from sklearn.neural_network import MLPClassifier

from priorlight.enrich.ipc.model import IpcModel
from priorlight.enrich.ipc.ranking import Codes, Network, Scores, Shortlist
from priorlight.enrich.ipc.scheme import Scheme, subclass_of
from priorlight.enrich.ipc.vocabulary import Counts, Vocabulary, count_string
from priorlight.enrich.linear import Floats
from priorlight.errors import InputError
from priorlight.training.ipc.corpus import Corpus
from priorlight.training.ipc.ridge import fit_ridge, strongest

SHARD = 8000
WEIGHTS = 3_000_000
_FEATURES = 200_000
_FEWEST_DOCUMENTS = 20


def _codes(corpus: Corpus, scheme: Scheme) -> Codes:
    group_counts = Counter(group for groups in corpus.groups for group in groups)
    subclass_counts = Counter(code for groups in corpus.groups for code in {*map(subclass_of, groups)})
    groups = sorted({*scheme.details, *group_counts})
    subclasses, parents = np.unique([subclass_of(group) for group in groups], return_inverse=True)
    counts = (
        np.array([counter[code] for code in level], np.float32)
        for counter, level in ((subclass_counts, subclasses), (group_counts, groups))
    )
    return Codes(subclasses.tolist(), groups, parents, *counts)


def _vocabulary(corpus: Corpus, titles: Sequence[Counts]) -> Vocabulary:
    """The commonest features, and all that the titles share with the documents or that are single words."""
    title_keys = np.concatenate([counts.keys for counts in titles])
    usefulness = corpus.frequencies.copy()
    usefulness[title_keys] += np.where(title_keys & 2, 2, 5).astype(np.int32)
    keys = np.flatnonzero(usefulness >= 3)
    keys = np.sort(keys[np.argsort(-usefulness[keys], kind="stable")[:_FEATURES]]).astype(np.uint32)
    return Vocabulary(keys, np.log((len(corpus.groups) + 2) / (corpus.frequencies[keys] + 1), dtype=np.float32))


def _labels(documents: Sequence[frozenset[str]], codes: Codes) -> csr_array:
    columns = {code: column for column, code in enumerate(codes.subclasses + codes.groups)}
    cells = [(row, columns[c]) for row, groups in enumerate(documents) for c in {*groups, *map(subclass_of, groups)}]
    return csr_array((np.ones(len(cells), np.float32), np.transpose(cells)), (len(documents), len(columns)))


def _fit_network(signals: Floats, right: NDArray[np.bool]) -> Network:
    fitted = MLPClassifier((32,), alpha=0.01, batch_size=min(512, len(right)), learning_rate_init=0.005, random_state=0)
    for _ in range(12):
        fitted.partial_fit(signals, right, classes=[False, True])
    return Network(fitted.coefs_[0], fitted.intercepts_[0], fitted.coefs_[1][:, 0], fitted.intercepts_[1])


def _fit_networks(scores: Scores, labels: csr_array, codes: Codes) -> tuple[Network, Network]:
    shortlist, truth = Shortlist(scores, codes), labels.astype(bool).toarray()
    right_subclass = np.take_along_axis(truth, shortlist.subclasses, 1)
    right_group = np.take_along_axis(truth, len(codes.subclasses) + shortlist.groups, 1)
    signals = shortlist.group_signals()
    # A document's own codes are among the counts. Left in, they would show that an unseen code is never right.
    signals[:, :, 6] = np.log1p(codes.group_counts[shortlist.groups] - right_group) / 4
    groups = _fit_network(signals.reshape(right_group.size, -1), right_group.ravel())
    once = shortlist.siblings.argmax(axis=2) == np.arange(right_group.shape[1])
    return groups, _fit_network(shortlist.subclass_signals(groups.chances(signals))[once], right_subclass[once])


def train_ipc(corpus: Corpus, scheme: Scheme, *, shard: int = SHARD, size: int = WEIGHTS) -> IpcModel:
    total = len(corpus.groups)
    if total < _FEWEST_DOCUMENTS:
        raise InputError(f"Training needs {_FEWEST_DOCUMENTS} documents with IPC codes, and the input has {total}.")
    codes = _codes(corpus, scheme)
    titles = [
        count_string("; ".join([scheme.titles.get(g, "")] * 2 + [scheme.details.get(g, "")])) for g in codes.groups
    ]
    vocabulary = _vocabulary(corpus, titles)
    importance = corpus.frequencies[vocabulary.keys].astype(np.float32) ** 0.25
    shards = ceil(total / shard)
    weights = csr_array((len(vocabulary.keys), len(codes.subclasses) + len(codes.groups)), dtype=np.float32)
    for first in range(shards):
        # Offices' files are sorted by class, so a shard takes documents from all over the input.
        rows = vocabulary.vectors([corpus.counts(number) for number in range(first, total, shards)])
        labels = _labels(corpus.groups[first::shards], codes)
        earlier, (own, left_out) = weights, fit_ridge(rows, labels, importance, size)
        weights = strongest(earlier + own / np.float32(shards), importance, 4 * size)

    # The networks must learn from scores of unseen documents: the last shard's, each left out in turn.
    subclasses, groups = np.split((rows @ earlier).toarray() + left_out / shards, [len(codes.subclasses)], axis=1)
    profiles = vocabulary.vectors(titles).T.tocsr()
    scores = Scores(subclasses, groups, (rows @ profiles).toarray(), np.diff(rows.indptr).astype(np.float32))
    weights = hstack([strongest(weights, importance, size), profiles], "csr")
    return IpcModel(vocabulary, codes, weights, *_fit_networks(scores, labels, codes))
