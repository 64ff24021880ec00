"""Fits the weights of a `LinearModel`: softmax regression by Adagrad."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from priorlight.enrich.linear import Floats


def fit_softmax(features: csr_array, targets: Floats, *, epochs: int, rate: float, batch: int = 256) -> Floats:
    """`targets` has a row of class probabilities for each row of features, scaled by that row's importance."""
    chance = np.random.default_rng(0)
    weights = np.zeros((features.shape[1], targets.shape[1]), np.float32)
    # Starting above zero keeps a feature that is seen once from taking a full step.
    squares = np.ones(len(weights), np.float32)
    for _ in range(epochs):
        order = chance.permutation(len(targets))
        for rows in np.array_split(order, -(-len(order) // batch)):
            some, wanted = features[rows], targets[rows]
            errors = softmax(some @ weights, axis=1) * wanted.sum(axis=1, keepdims=True) - wanted
            used = np.flatnonzero(np.bincount(some.indices))
            gradient = (some.T @ errors)[used]
            squares[used] += np.square(gradient).sum(axis=1)
            weights[used] -= rate * gradient / np.sqrt(squares[used, None])
    return weights
