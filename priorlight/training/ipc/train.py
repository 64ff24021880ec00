"""Trains the IPC classifier. Documents are solved in shards, whose weights are averaged, so any number fits."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.sparse import csr_array, hstack
from sklearn.neural_network import MLPClassifier

from priorlight.enrich.embeddings.vectors import unit_rows
from priorlight.enrich.ipc.model import IpcModel
from priorlight.enrich.ipc.ranking import Codes, Network, Scores, Shortlist
from priorlight.enrich.ipc.scheme import Scheme, group_of, subclass_of
from priorlight.enrich.ipc.vocabulary import Counts, Vocabulary, count_string, kinds_of
from priorlight.enrich.linear import Floats
from priorlight.errors import InputError
from priorlight.training.ipc.corpus import Corpus
from priorlight.training.ipc.ridge import fit_ridge, strongest
from priorlight.training.ipc.topics import fit_topics

SHARD = 8000
WEIGHTS = 1_800_000
_FEATURES = 160_000
_FEWEST_DOCUMENTS = 20


class Abstract(BaseModel):
    """A classified abstract from elsewhere. Most main groups of the CPC are the IPC's; the others are passed over."""

    abstract: str
    cpc: list[str]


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
    """The commonest features. Those of the titles have a head start, so that codes without documents can be found."""
    title_keys = np.concatenate([counts.keys for counts in titles])
    usefulness = corpus.frequencies.copy()
    usefulness[title_keys] += np.array([12, 12, 2], np.int32)[kinds_of(title_keys)]
    useful = np.flatnonzero(usefulness >= 3)
    keys = np.sort(useful[np.argsort(-usefulness[useful], kind="stable")[:_FEATURES]]).astype(np.uint32)
    return Vocabulary(keys, np.log((len(corpus.groups) + 2) / (corpus.frequencies[keys] + 1), dtype=np.float32))


def _labels(documents: Sequence[frozenset[str]], codes: Codes) -> csr_array:
    columns = {code: column for column, code in enumerate(codes.subclasses + codes.groups)}
    cells = [
        (row, columns[code])
        for row, groups in enumerate(documents)
        for code in {*groups, *map(subclass_of, groups)} & columns.keys()
    ]
    places = np.array(cells, np.int32).reshape(-1, 2).T
    return csr_array((np.ones(len(cells), np.float32), places), (len(documents), len(columns)))


def _fit_network(signals: Floats, right: NDArray[np.bool]) -> Network:
    mean, spread = signals.mean(axis=0), signals.std(axis=0) + 1e-3
    standard = (signals - mean) / spread
    fitted = MLPClassifier((48,), alpha=0.1, batch_size=min(512, len(right)), learning_rate_init=0.003, random_state=0)
    # The network gets its mean over the late passes, which is steadier than any one of them.
    late: list[list[Floats]] = []
    for _ in range(max(12, 200_000 // (len(right) + 1000))):
        fitted.partial_fit(standard, right, classes=[False, True])
        late = [*late[-5:], [array.copy() for array in (*fitted.coefs_, *fitted.intercepts_)]]
    hidden, output, hidden_bias, output_bias = (np.mean(arrays, axis=0) for arrays in zip(*late, strict=True))
    return Network(hidden / spread[:, None], hidden_bias - (mean / spread) @ hidden, output[:, 0], output_bias)


def _fit_networks(scores: Scores, labels: csr_array, codes: Codes) -> tuple[Network, Network]:
    shortlist, truth = Shortlist(scores, codes), labels.astype(bool).toarray()
    right_subclass = np.take_along_axis(truth, shortlist.subclasses, 1)
    right_group = np.take_along_axis(truth, len(codes.subclasses) + shortlist.groups, 1)
    signals = shortlist.group_signals()
    groups = _fit_network(signals.reshape(right_group.size, -1), right_group.ravel())
    once = shortlist.siblings.argmax(axis=2) == np.arange(right_group.shape[1])
    return groups, _fit_network(shortlist.subclass_signals(groups.chances(signals))[once], right_subclass[once])


def _likeness_to_others(embedded: Floats, sums: Floats, groups: csr_array) -> Floats:
    """Each document's cosine to each group's sum, with the document taken out of its own groups."""
    likeness: Floats = embedded @ unit_rows(sums).T
    rows, columns = groups.nonzero()
    likeness[rows, columns] = np.vecdot(embedded[rows], unit_rows(sums[columns] - embedded[rows]))
    return likeness


def train_ipc(
    corpus: Corpus, scheme: Scheme, abstracts: Sequence[Abstract] = (), *, shard: int = SHARD, size: int = WEIGHTS
) -> IpcModel:
    """`size` is the number of weights to keep. `abstracts` only add to what `Topics` knows."""
    total = len(corpus.groups)
    if total < _FEWEST_DOCUMENTS:
        raise InputError(f"Training needs {_FEWEST_DOCUMENTS} documents with IPC codes, and the input has {total}.")
    codes, shards = _codes(corpus, scheme), ceil(total / shard)
    split = len(codes.subclasses)
    counted = [count_string(scheme.wording(group)) for group in codes.groups]
    vocabulary = _vocabulary(corpus, counted)
    titles = vocabulary.vectors(counted)

    def documents(first: int) -> csr_array:
        # Offices' files are sorted by class, so a shard takes documents from all over the input.
        return vocabulary.vectors([corpus.counts(number) for number in range(first, total, shards)])

    extra = vocabulary.vectors([count_string(row.abstract) for row in abstracts])
    extra_groups = _labels([frozenset(map(group_of, row.cpc)) for row in abstracts], codes)[:, split:]
    topics = fit_topics(vocabulary.words(), documents(0), titles, extra, extra_groups)
    title_topics = topics.embed(titles)
    title_topics = unit_rows(title_topics - title_topics.mean(axis=0))
    sums = title_topics + extra_groups.T @ topics.embed(extra) / 2

    importance = corpus.frequencies[vocabulary.keys].astype(np.float32) ** 0.25
    weights = csr_array((len(vocabulary.keys), split + len(codes.groups)), dtype=np.float32)
    for first in range(shards):
        rows, labels = documents(first), _labels(corpus.groups[first::shards], codes)
        embedded = topics.embed(rows)
        sums += labels[:, split:].T @ embedded
        earlier, (own, left_out) = weights, fit_ridge(rows, labels, importance, size)
        weights = strongest(earlier + own / np.float32(shards), importance, 4 * size)

    # The networks must learn from the scores of unseen documents: the last shard's, each left out in turn.
    by_words = np.split((rows @ earlier).toarray() + left_out / shards, [split], axis=1)
    by_topics = embedded @ title_topics.T, _likeness_to_others(embedded, sums, labels[:, split:])
    counts = np.split(np.concatenate([codes.subclass_counts, codes.group_counts]) - labels.toarray(), [split], axis=1)
    networks = _fit_networks(Scores._make([*by_words, (rows @ titles.T).toarray(), *by_topics, *counts]), labels, codes)
    weights = hstack([strongest(weights, importance, size), titles.T], "csr")
    return IpcModel(vocabulary, codes, weights, topics, np.vstack([title_topics, unit_rows(sums)]), *networks)
