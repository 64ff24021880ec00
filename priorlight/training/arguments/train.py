"""Trains the argument model on sure labels, and on the weak labels that a first model can vouch for."""

import numpy as np
from scipy.sparse import vstack
from scipy.special import softmax

from priorlight.enrich.arguments import LABELS, current_model
from priorlight.enrich.linear import LinearModel
from priorlight.errors import InputError
from priorlight.training.arguments.examples import Examples
from priorlight.training.linear import fit_softmax

_ENOUGH_SURE = 500
"""With fewer sure labels, the model in use judges the weak ones."""
_CONFIDENT = 0.7
_WEAK_WEIGHT = 0.3
_HEADING_ODDS = np.array([[6, 1, 1, 1], [1, 6, 1, 1], [6, 1, 6, 1], [1, 1, 1, 6]], np.float32)
"""How much a heading (row) favours each of `LABELS`. Under a solution heading, most sentences are mere detail."""


def train_arguments(examples: Examples) -> LinearModel:
    sure, weak = examples.sure, examples.weak
    if not sure.rows and not weak.rows:
        raise InputError(
            'No sentence has a label. Give documents with headings such as "Technical Problem", or a table.'
        )
    # The sure rows go in twice, so that each weak label weighs less still.
    rows, targets = sure.rows * 2, [np.eye(len(LABELS), dtype=np.float32)[sure.labels]] * 2
    if weak.rows:
        if len(sure.labels) >= _ENOUGH_SURE:
            judge = fit_softmax(vstack(sure.rows, "csr"), targets[0], epochs=10, rate=0.2, batch=32)
        else:
            judge = current_model().weights
        features = vstack(weak.rows, "csr")
        chances = softmax(features @ judge + np.log(_HEADING_ODDS[weak.labels]), axis=1)
        kept = chances.max(axis=1) > _CONFIDENT
        rows.append(features[kept])
        targets.append(_WEAK_WEIGHT * chances[kept])
    return LinearModel(LABELS, fit_softmax(vstack(rows, "csr"), np.vstack(targets), epochs=4, rate=0.2, batch=128))
