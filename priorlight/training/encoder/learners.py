"""Gives static and transformer encoders one face for the training loop."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
import torch
from scipy.sparse import csr_array
from sentence_transformers.util import batch_to_device

from priorlight.enrich.embeddings.encoder import Encoder
from priorlight.enrich.embeddings.static import StaticEncoder
from priorlight.enrich.embeddings.transformer import TransformerEncoder
from priorlight.enrich.embeddings.vectors import unit_rows

_DIRECTION_RATE, _WEIGHT_RATE = 0.07, 0.05
_DIRECTION_DAMPING, _WEIGHT_DAMPING = 3.0, 0.3
"""Where Adagrad's sums start, so that a rare word does not leap on its first, chance gradient."""
_TRANSFORMER_RATE = 2e-5


class Learner(Protocol):
    batch: int
    """How many pairs a step should take."""

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        """Unit rows that gradients flow back through."""

    def update(self, pace: float) -> None:
        """Follows the gradient of the last `embed`, at this share of the full learning rate."""

    def encoder(self) -> Encoder: ...


class StaticLearner:
    """Learns each word's direction and weight apart, by Adagrad over only the words of the batch."""

    batch = 1536

    def __init__(self, start: StaticEncoder) -> None:
        self._start = start
        self._directions = unit_rows(start.table)
        self._weights = np.linalg.norm(start.table, axis=1)
        self._direction_sums = np.full_like(self._weights, _DIRECTION_DAMPING)
        self._weight_sums = np.full_like(self._weights, _WEIGHT_DAMPING)

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        bags = self._start.vocabulary.bags(texts)
        self._words, columns = np.unique(bags.indices, return_inverse=True)
        entries = bags.data * self._weights[bags.indices], columns, bags.indptr
        self._bags = csr_array(entries, shape=(len(texts), len(self._words)))
        self._sums = torch.from_numpy(self._bags @ self._directions[self._words]).requires_grad_()
        return torch.nn.functional.normalize(self._sums)

    def update(self, pace: float) -> None:
        assert self._sums.grad is not None
        words, directions = self._words, self._directions[self._words]
        # The damping is set for a loss summed over pairs, not averaged.
        gradients = self._bags.T.tocsr() @ (self._sums.grad.numpy() * (len(self._sums) / 2))
        log_weight_gradients = np.vecdot(gradients, directions)
        self._direction_sums[words] += np.vecdot(gradients, gradients)
        self._weight_sums[words] += log_weight_gradients**2
        gradients *= (pace * _DIRECTION_RATE / np.sqrt(self._direction_sums[words]))[:, None]
        self._directions[words] = unit_rows(directions - gradients)
        self._weights[words] *= np.exp(-pace * _WEIGHT_RATE * log_weight_gradients / np.sqrt(self._weight_sums[words]))

    def encoder(self) -> StaticEncoder:
        return replace(self._start, table=self._directions * self._weights[:, None])


class TransformerLearner:
    """Trains the model in place. It reads only as much of each text as the model takes at once."""

    batch = 32

    def __init__(self, start: TransformerEncoder) -> None:
        self._encoder, self._model = start, start.model
        self._optimiser = torch.optim.AdamW(self._model.parameters())

    def embed(self, texts: Sequence[str]) -> torch.Tensor:
        self._model.train()
        features = batch_to_device(self._model.preprocess(texts), self._model.device)
        return torch.nn.functional.normalize(self._model(features)["sentence_embedding"])

    def update(self, pace: float) -> None:
        self._optimiser.param_groups[0]["lr"] = pace * _TRANSFORMER_RATE
        self._optimiser.step()
        self._optimiser.zero_grad()

    def encoder(self) -> TransformerEncoder:
        return self._encoder
