"""The tagger in PyTorch, and its training on sets of allowed tags."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from priorlight.enrich.terms.tagger import AFFIX_BITS, DILATIONS, LAYOUTS, REACH, Floats, Tag
from priorlight.enrich.terms.words import rows
from priorlight.enrich.tokens import Indices
from priorlight.training.terms.corpus import Corpus, Vocabulary
from priorlight.training.terms.weak_labels import OPEN

WIDTH = 24
_HIDDEN = 128
_OWN_VECTORS = 3000  # rarer words are known only by their features, so that a wrong weak label is not learned by heart
_WINDOW = 72
_WINDOWS = 32
_DROPOUT = 0.1
_FORGET_WORD = 0.08
_NEVER_FORGOTTEN = 300


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, features: Floats) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self.features = torch.from_numpy(features)
        self.own_rows = torch.from_numpy(np.minimum(vocabulary.ranks, _OWN_VECTORS))
        self.describe = nn.Sequential(nn.Linear(features.shape[1], _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, WIDTH))
        self.own = nn.Parameter(torch.zeros(_OWN_VECTORS + 1, WIDTH))
        self.affixes = nn.Parameter(torch.zeros(1 << AFFIX_BITS, WIDTH))
        self.layouts = nn.Parameter(torch.zeros(LAYOUTS, WIDTH))
        self.kernels = nn.Parameter(torch.randn(len(DILATIONS), 3, WIDTH, WIDTH) / (3 * WIDTH) ** 0.5)
        self.biases = nn.Parameter(torch.zeros(len(DILATIONS), WIDTH))
        self.output = nn.Parameter(torch.zeros(WIDTH, len(Tag)))

    def word_vectors(self, word_rows: Tensor) -> Tensor:
        vectors: Tensor = self.describe(self.features[word_rows])
        return vectors + self.own.index_select(0, self.own_rows[word_rows])

    def scores(self, corpus: Corpus, places: Indices, chance: np.random.Generator) -> Tensor:
        """As `Tagger` computes them, but with dropout. `REACH` tokens at each end get none."""
        word_rows = rows(self.vocabulary.hashes, corpus.hashes[places])
        forgotten = (chance.random(len(places)) < _FORGET_WORD) & (self.vocabulary.ranks[word_rows] > _NEVER_FORGOTTEN)
        distinct, at = np.unique(np.where(forgotten, len(self.vocabulary) - 1, word_rows), return_inverse=True)
        states = (
            self.word_vectors(torch.from_numpy(distinct)).index_select(0, torch.from_numpy(at))
            + self.layouts.index_select(0, torch.from_numpy(corpus.layouts[places]).long())
            + nn.functional.embedding_bag(torch.from_numpy(corpus.affixes[places]).long(), self.affixes, mode="sum")
        )
        kept = chance.random(states.shape, np.float32) > _DROPOUT  # several times quicker than PyTorch's dropout
        states = states * torch.from_numpy(kept / np.float32(1 - _DROPOUT))
        for (left, middle, right), bias, step in zip(self.kernels, self.biases, DILATIONS, strict=True):
            centre = states[step:-step]
            change = states[: -2 * step] @ left + centre @ middle + states[2 * step :] @ right + bias
            states = centre + change.relu()
        return (states @ self.output).T.contiguous()

    def loss(self, corpus: Corpus, chance: np.random.Generator) -> Tensor:
        """Minus the log of the probability of each token's allowed tags, on random windows of the corpus."""
        starts = chance.integers(len(corpus.labels), size=(_WINDOWS, 1))
        places = (starts + np.arange(_WINDOW)) % len(corpus.labels)
        labels = corpus.labels[places]
        labels[:, :REACH] = labels[:, -REACH:] = OPEN  # these tokens see into the next window
        barred = labels.ravel()[REACH:-REACH] >> np.array(Tag)[:, None] & 1 == 0
        scores = self.scores(corpus, places.ravel(), chance)
        return (scores.logsumexp(0) - scores.masked_fill(torch.from_numpy(barred), -1e4).logsumexp(0)).mean()

    def fit(self, corpora: list[Corpus], steps: int, rate: float) -> None:
        """Each step takes as much from each corpus."""
        chance = np.random.default_rng(steps)
        optimiser = torch.optim.AdamW(self.parameters(), rate, weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, steps)
        for _ in range(steps):
            optimiser.zero_grad()
            torch.autograd.backward([self.loss(corpus, chance) for corpus in corpora])
            optimiser.step()
            schedule.step()

    @torch.no_grad()
    def weights(self) -> dict[str, NDArray[np.generic]]:
        """The tables of `Tagger`, with each word's features folded into one vector."""
        tables = {name: getattr(self, name) for name in ("affixes", "layouts", "kernels", "biases", "output")}
        tables["words"] = self.word_vectors(torch.arange(len(self.vocabulary)))
        return {"vocabulary": self.vocabulary.hashes} | {name: table.half().numpy() for name, table in tables.items()}
