"""A second opinion on the shortlisted groups, from a transformer that compares a document with their titles."""

from collections.abc import Sequence
from functools import cache
from math import prod

import numpy as np
from scipy.special import expit

from priorlight.enrich.claims.dependencies import is_cancelled
from priorlight.enrich.embeddings.transformer import TransformerEncoder
from priorlight.enrich.ipc.model import Chances
from priorlight.enrich.ipc.scheme import subclass_of, title
from priorlight.enrich.linear import Floats
from priorlight.patent import Patent

SHARPNESS, EVEN_COSINE = 20.0, 0.5
"""Training makes `SHARPNESS * (cosine - EVEN_COSINE)` the log odds that a shortlisted group is right."""
_READ_CHARACTERS = 1200


def opening(patent: Patent) -> str:
    """The transformer reads only a document's start. The fast model has read all of it."""
    claims = [claim for claim in patent.claims if not is_cancelled(claim.text)]
    passages = [*patent.titles, *patent.abstract, *claims[:1], *patent.description[:20]]
    return " ".join(passage.text for passage in passages)[:_READ_CHARACTERS]


def group_text(group: str) -> str:
    return f"{title(group) or group}. {title(subclass_of(group)) or ''}".lower()


class Reviser:
    def __init__(self, folder: str) -> None:
        self._encoder = TransformerEncoder(folder, folder)
        self._groups: dict[str, Floats] = {}

    def revised(self, patents: Sequence[Patent], shortlists: Sequence[Chances]) -> list[Chances]:
        """The mean of the two models' probabilities."""
        new = list({group for _, groups in shortlists for group in groups} - self._groups.keys())
        self._groups.update(zip(new, self._encoder.encode([group_text(group) for group in new]), strict=True))
        vectors = self._encoder.encode([opening(patent) for patent in patents])
        return [self._blend(vector, chances) for vector, chances in zip(vectors, shortlists, strict=True)]

    def _blend(self, vector: Floats, chances: Chances) -> Chances:
        subclasses, groups = chances
        own = {code: float(expit(SHARPNESS * (np.dot(vector, self._groups[code]) - EVEN_COSINE))) for code in groups}
        any_group = {code: 1 - prod(1 - own[g] for g in own if subclass_of(g) == code) for code in subclasses}
        return (
            {code: (chance + any_group[code]) / 2 for code, chance in subclasses.items()},
            {code: (chance + own[code]) / 2 for code, chance in groups.items()},
        )


@cache
def reviser(folder: str) -> Reviser:
    return Reviser(folder)
