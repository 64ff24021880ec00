"""Counts how many patents have each word and phrase, and fits the weights that rank keywords."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from priorlight.enrich.keywords.candidates import Candidates
from priorlight.enrich.keywords.mentions import Kind
from priorlight.enrich.keywords.ranking import eligible, features
from priorlight.enrich.keywords.rarity import UNSEEN, KeywordModel
from priorlight.enrich.terms.phrases import tag_phrases
from priorlight.enrich.terms.tagger import Floats, Tagger
from priorlight.enrich.terms.words import Mask, rows
from priorlight.enrich.text import Text
from priorlight.patent import Patent
from priorlight.training.terms.model_labels import Example, front_page

_LEAST_PATENTS = 3
_WIDESPREAD = 0.002
_PROMINENT_SHARE = 0.06
_SHRINKAGE = 10


def count_phrases(patents: Iterable[Patent], tagger: Tagger, weights: Floats) -> KeywordModel:
    """A model with these weights, and the rarities and boilerplate of the patents."""
    anywhere, up_front = [], []
    for patent in patents:
        text = Text(patent)
        candidates = Candidates(text, tag_phrases(text, tagger))
        whole = candidates.counts[:, Kind.WHOLE].any(axis=0)
        anywhere.append(np.union1d(candidates.keys[whole], candidates.phrase_keys.distinct))
        up_front.append(candidates.keys[candidates.counts[:-1].any(axis=(0, 1))])
    keys, counts = np.unique(np.concatenate(anywhere), return_counts=True)
    known = counts >= min(_LEAST_PATENTS, len(anywhere))
    keys, counts = keys[known], counts[known]
    idf = np.log((len(anywhere) + 1) / counts) / np.log(len(anywhere) + 1)
    prominent = np.bincount(rows(keys, np.concatenate(up_front)), minlength=len(keys) + 1)[:-1]
    boilerplate = (counts >= _WIDESPREAD * len(anywhere)) & (prominent + 1 < _PROMINENT_SHARE * counts)
    return KeywordModel(keys, np.append(idf * UNSEEN, UNSEEN).astype(np.uint8), np.append(boilerplate, False), weights)


def fit_weights(examples: Sequence[Example], tagger: Tagger, model: KeywordModel) -> Floats:
    """Logistic regression on pairs of a keyword and another candidate of the same document.

    A document counts twice, whole and as title and abstract alone, since users index both kinds.
    """
    rankings = [
        _ranking(text, example, tagger, model)
        for example in examples
        for text in (front_page(example.patent), Text(example.patent))
    ]

    def loss_and_gradient(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        loss, gradient = _SHRINKAGE * weights @ weights, 2 * _SHRINKAGE * weights
        for table, wanted in rankings:
            scores = weights @ table
            margins = scores[wanted, None] - scores[~wanted]
            errors = expit(-margins)
            loss += np.logaddexp(0, -margins).sum()
            gradient -= table[:, wanted] @ errors.sum(axis=1) - table[:, ~wanted] @ errors.sum(axis=0)
        return loss, gradient

    fitted = minimize(loss_and_gradient, np.zeros(len(rankings[0][0])), jac=True, method="L-BFGS-B")
    return np.asarray(fitted.x, np.float32)


def _ranking(text: Text, example: Example, tagger: Tagger, model: KeywordModel) -> tuple[Floats, Mask]:
    """The features of the candidates that the labeller saw, and which of them are keywords."""
    candidates = Candidates(text, tag_phrases(text, tagger))
    seen = (candidates.first_tokens < example.tokens) & eligible(candidates, model)
    wanted = np.isin(candidates.keys, candidates.phrase_keys.of(example.keywords[:, 0], example.keywords[:, 1]))
    return features(candidates, model)[:, seen], wanted[seen]
