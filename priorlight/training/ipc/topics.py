"""Learns `Topics`: latent semantic analysis, sharpened by telling apart pairs of texts that belong together.

The documents' own codes are not used, so the scores that they get here are like those of unseen documents.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from priorlight.enrich.embeddings.vectors import unit_rows
from priorlight.enrich.ipc.topics import Topics
from priorlight.enrich.linear import Floats
from priorlight.enrich.tokens import Indices

_DIMENSIONS = 224
_WORDS = 32_000
_RATE = 0.02
_SHARPNESS = 10


class _Pairs:
    """Draws two halves of a document, two halves of a group's titles, and an abstract with its group's titles."""

    def __init__(self, documents: csr_array, titles: csr_array, abstracts: csr_array, groups: csr_array) -> None:
        self.documents, self.titles, self.abstracts = documents, titles, abstracts
        self.classified = np.transpose(groups.nonzero())
        self.chance = np.random.default_rng(0)

    def _some(self, total: int, count: int) -> Indices:
        return self.chance.choice(total, min(count, total), replace=False)

    def _split(self, rows: csr_array, share: float | Floats) -> tuple[csr_array, csr_array]:
        taken = rows.copy()
        taken.data *= self.chance.random(rows.nnz) < share
        taken.eliminate_zeros()
        return taken, rows - taken

    def draw(self) -> csr_array:
        """The first of each pair, then the second of each."""
        left, right = self._split(self.documents[self._some(self.documents.shape[0], 500)], 0.5)
        # Weak words are mostly dropped, which makes the task harder and the step faster.
        documents = self._split(left, 15 * left.data)[0], self._split(right, 25 * right.data)[0]
        titles = self._split(self.titles[self._some(self.titles.shape[0], 300)], 0.5)
        rows, groups = self.classified[self._some(len(self.classified), 700)].T
        groups, once = np.unique(groups, return_index=True)
        abstracts = self._split(self.abstracts[rows[once]], 0.8)[0], self._split(self.titles[groups], 0.8)[0]
        return vstack([pair[side] for side in (0, 1) for pair in (documents, titles, abstracts)], "csr")


def _sharpened(start: Floats, pairs: _Pairs, steps: int) -> Floats:
    table = torch.tensor(start * 0.1 / start.std(), requires_grad=True)
    optimiser = torch.optim.Adam([table], fused=True)
    for step in range(steps):
        # SciPy's sparse products are several times faster than torch's, so it carries the gradient to the table.
        bags = pairs.draw()
        sums = torch.tensor(bags @ table.detach().numpy(), requires_grad=True)
        left, right = torch.nn.functional.normalize(sums).chunk(2)
        logits, partners = _SHARPNESS * left @ right.T, torch.arange(len(left))
        torch.autograd.backward([torch.nn.functional.cross_entropy(way, partners) for way in (logits, logits.T)])
        assert sums.grad is not None
        table.grad = torch.from_numpy(bags.T @ sums.grad.numpy())
        optimiser.param_groups[0]["lr"] = _RATE * (1 - step / steps)
        optimiser.step()
    return table.detach().numpy()


def fit_topics(
    words: Indices, documents: csr_array, titles: csr_array, abstracts: csr_array, groups: csr_array
) -> Topics:
    """`groups` has a row for each abstract, and `words` are the columns that may get a vector."""
    uses = documents.count_nonzero(axis=0) + 3 * titles.count_nonzero(axis=0) + 2 * abstracts.count_nonzero(axis=0)
    kept: NDArray[np.int32] = np.sort(words[np.argsort(-uses[words], kind="stable")[:_WORDS]]).astype(np.int32)
    texts = normalize(vstack([documents, titles, abstracts], "csr")[:, kept])
    first, second = documents.shape[0], documents.shape[0] + titles.shape[0]
    start = randomized_svd(texts, min(_DIMENSIONS, *texts.shape), n_iter=2, random_state=0)[2].T
    pairs = _Pairs(texts[:first], texts[first:second], texts[second:], groups)
    table = _sharpened(np.ascontiguousarray(start), pairs, steps=min(150, first // 5))
    return Topics(kept, table, unit_rows(texts[:first] @ table).mean(axis=0))
