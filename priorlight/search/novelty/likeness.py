"""Leans a search towards documents that the user has marked as relevant (Rocchio's method)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from priorlight.enrich.embeddings.encoder import Encoder
from priorlight.enrich.embeddings.vectors import unit_rows
from priorlight.patent import Patent
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.retrieval import Probe

_CHARACTERS = 6000
"""How much the marked documents add to the query together. Each adds at least one stretch."""
_PULL = 0.75
"""The weight of the marked documents beside the claim's 1."""


def leaning(probe: Probe, marked: Sequence[Patent], encoder: Encoder) -> Probe:
    gists = _gists(Reading(marked), probe.text)
    [pull] = unit_rows(encoder.encode(gists).sum(axis=0, keepdims=True))
    [vector] = unit_rows((probe.vector + _PULL * pull)[None])
    return replace(probe, text="\n".join([probe.text, *gists]), vector=vector)


def _gists(reading: Reading, claim: str) -> list[str]:
    """Of each document, the stretches nearest to the claim or, without a claim, to the document as a whole."""
    gists, to_claim = [], reading.cosines(claim)
    for span in reading.documents:
        vectors = reading.vectors[span]
        order = np.argsort(-(to_claim[span] if claim else vectors @ vectors.sum(axis=0)))
        texts = [reading.texts[span.start + number] for number in order.tolist()]
        fitting = np.searchsorted(np.cumsum(list(map(len, texts))), _CHARACTERS / len(reading.documents))
        gists.append("\n".join(texts[: max(1, int(fitting))]))
    return gists
