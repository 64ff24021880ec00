"""The training loop and its two losses."""

from collections.abc import Sequence
from random import Random

import torch
from rich.console import Console
from rich.progress import track

from priorlight.training.encoder.citations import Triplets
from priorlight.training.encoder.documents import Pairs
from priorlight.training.encoder.learners import Learner

_SHARPNESS = 12
"""Multiplies cosines before the softmax. Higher values learn to tell patents apart by trifles."""
_MARGIN = 0.3


def fit(learner: Learner, sources: Sequence[Pairs | Triplets], steps: int, batch: int, chance: Random) -> None:
    """The sources take turns. The learning rate holds for half of the steps, then falls to nothing."""
    for step in track(range(steps), "Training", console=Console(stderr=True)):
        source = sources[step % len(sources)]
        columns = source.draw(batch, chance)
        vectors = learner.embed([text for column in columns for text in column]).chunk(len(columns))
        loss = _pair_loss(*vectors) if isinstance(source, Pairs) else _triplet_loss(*vectors)
        torch.autograd.backward(loss)
        learner.update(min(1, 2 * (1 - step / steps)))


def _pair_loss(queries: torch.Tensor, chunks: torch.Tensor) -> torch.Tensor:
    """Each query must pick its chunk out of the batch, and each chunk its query."""
    logits = _SHARPNESS * queries @ chunks.T
    return -(logits.log_softmax(0).diagonal().mean() + logits.log_softmax(1).diagonal().mean()) / 2


def _triplet_loss(claims: torch.Tensor, nearer: torch.Tensor, further: torch.Tensor) -> torch.Tensor:
    return torch.relu(_MARGIN - (claims * (nearer - further)).sum(1)).mean()
