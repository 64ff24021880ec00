"""Fine-tunes a transformer to tell a document's main groups from the others on the fast model's shortlist.

Only shortlisted titles are encoded in a step, so its cost does not grow with the size of the scheme.
"""

from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from priorlight.enrich.embeddings.transformer import TransformerEncoder
from priorlight.enrich.ipc import current_model
from priorlight.enrich.ipc.transformer import EVEN_COSINE, SHARPNESS, group_text, opening
from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.training.encoder.learners import TransformerLearner
from priorlight.training.ipc.corpus import classified

_BATCH = 16
_SHUFFLED = 50_000
"""Offices' files are sorted by class, so this many documents are mixed before each is learnt from."""
_WRONG_DRAWN = 8


class _Example(NamedTuple):
    text: str
    right: list[str]
    wrong: list[str]


def _examples(patents: Iterable[Patent]) -> Iterator[_Example]:
    for patent, groups, counts in classified(patents):
        [(_, shortlist)] = current_model().chances([counts])
        yield _Example(opening(patent), sorted(groups), sorted(shortlist.keys() - groups))


def _loss(learner: TransformerLearner, batch: Iterable[_Example], chance: Random) -> torch.Tensor:
    pairs: list[tuple[str, str, bool, float]] = []
    for text, right, wrong in batch:
        drawn = chance.sample(wrong, min(_WRONG_DRAWN, len(wrong)))
        # Each drawn group stands for those not drawn, which keeps the probabilities true to a whole shortlist.
        pairs += [(text, group_text(group), False, len(wrong) / len(drawn)) for group in drawn]
        pairs += [(text, group_text(group), True, 1.0) for group in right]
    documents, titles, targets, weights = zip(*pairs, strict=True)
    sides = []
    for texts in (documents, titles):
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        sides.append(learner.embed(list(rows))[[rows[text] for text in texts]])
    logits = SHARPNESS * (torch.linalg.vecdot(*sides) - EVEN_COSINE)
    return torch.nn.functional.binary_cross_entropy_with_logits(
        logits, logits.new_tensor(targets), logits.new_tensor(weights)
    )


def train_transformer(patents: Iterable[Patent], base: str, output: Path) -> None:
    """One pass over the documents. To make another, train again with `output` as the base."""
    torch.manual_seed(0)
    encoder, chance, steps = TransformerEncoder(base, base), Random(0), 0
    learner = TransformerLearner(encoder)
    for some in batched(_examples(patents), _SHUFFLED, strict=False):
        for batch in batched(chance.sample(some, len(some)), _BATCH, strict=False):
            torch.autograd.backward(_loss(learner, batch, chance))
            learner.update(pace=1)
            steps += 1
    if not steps:
        raise InputError("No document has IPC codes. Give some that do.")
    encoder.model.save(str(output), create_model_card=False)
