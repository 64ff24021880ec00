"""Examiners' citations: reading them, drawing triplets from them, and scoring an encoder on them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean
from typing import Literal

import numpy as np
from pydantic import BaseModel

from priorlight.enrich.embeddings.encoder import Encoder
from priorlight.errors import InputError
from priorlight.training.rows import read_rows

type Category = Literal["X", "A"]

_TOP = 10


class _Row(BaseModel):
    claim: str
    passage: str
    category: Category
    application: str
    cited: str


@dataclass(slots=True, frozen=True)
class Citation:
    """An X document takes the claim's novelty away; an A document is only background."""

    claim: str
    category: Category
    application: str
    cited: str
    passages: tuple[str, ...]

    @property
    def chunk(self) -> str:
        return "\n".join(self.passages)


@dataclass(slots=True, frozen=True)
class Scores:
    """Each is a share, or None where the citations hold no such comparison."""

    recall_at_10: float
    """Of the cited documents, searched for among all of them."""
    x_over_a: float | None
    """Over all pairs of an X citation and an A citation, each scored against its own claim."""
    x_over_a_of_one_claim: float | None
    claims_with_x_and_a: int
    x_over_random: float | None


def read_citations(path: Path) -> list[Citation]:
    """Joins the passages of one document cited against one claim."""
    passages: dict[tuple[str, Category, str, str], dict[str, None]] = defaultdict(dict)
    for row in read_rows(path, _Row):
        passages[row.claim, row.category, row.application, row.cited][row.passage] = None
    if not passages:
        raise InputError(f"{path} holds no citations.")
    return [Citation(*key, tuple(texts)) for key, texts in passages.items()]


def split(citations: Sequence[Citation], share: float, chance: Random) -> tuple[list[Citation], list[Citation]]:
    """Those to train on, and those held back. An application's claims are alike, so they stay together."""
    applications = sorted({citation.application for citation in citations})
    held = set(chance.sample(applications, round(share * len(applications))))
    trained = [citation for citation in citations if citation.application not in held]
    return trained, [citation for citation in citations if citation.application in held]


class Triplets:
    """Draws (claim, X, A) and (claim, A, random X). A claim with no A citation gives (claim, X, random X)."""

    def __init__(self, citations: Sequence[Citation]) -> None:
        self._citations = citations
        self._xs = [citation for citation in citations if citation.category == "X"]
        self._background: dict[str, list[Citation]] = defaultdict(list)
        for citation in citations:
            if citation.category == "A":
                self._background[citation.claim].append(citation)
        if len({citation.application for citation in self._xs}) < 2:
            raise InputError("Training needs X citations from at least two applications. Give more, or hold less back.")

    def draw(self, count: int, chance: Random) -> tuple[list[str], list[str], list[str]]:
        """Up to `count` claims, the chunk that should be nearer to each, and the one that should be further."""
        drawn = chance.sample(self._citations, min(count, len(self._citations)))
        further = [self._further(citation, chance).chunk for citation in drawn]
        return [citation.claim for citation in drawn], [citation.chunk for citation in drawn], further

    def _further(self, citation: Citation, chance: Random) -> Citation:
        if citation.category == "X" and citation.claim in self._background:
            return chance.choice(self._background[citation.claim])
        while (other := chance.choice(self._xs)).application == citation.application:
            pass
        return other


def score(encoder: Encoder, citations: Sequence[Citation]) -> Scores:
    """A document is all its cited passages, as one chunk."""
    passages: dict[str, dict[str, None]] = defaultdict(dict)
    for citation in citations:
        passages[citation.cited] |= dict.fromkeys(citation.passages)
    column = {cited: number for number, cited in enumerate(passages)}
    documents = encoder.encode(["\n".join(texts) for texts in passages.values()])
    found: dict[str, list[bool]] = defaultdict(list)
    cosines: dict[Category, dict[str, list[float]]] = {"X": defaultdict(list), "A": defaultdict(list)}
    over_random = []
    for citation, claim in zip(citations, encoder.encode([one.claim for one in citations]), strict=True):
        row = documents @ claim
        own = float(row[column[citation.cited]])
        rivals = int(np.count_nonzero(row >= own)) - 1
        found[citation.claim].append(rivals < _TOP)
        cosines[citation.category][citation.claim].append(own)
        if citation.category == "X" and len(row) > 1:
            over_random.append(1 - rivals / (len(row) - 1))
    xs, background = ([cosine for own in cosines[kind].values() for cosine in own] for kind in ("X", "A"))
    both = [_wins(own, cosines["A"][claim]) for claim, own in cosines["X"].items() if claim in cosines["A"]]
    return Scores(
        recall_at_10=mean(mean(hits) for hits in found.values()),
        x_over_a=_wins(xs, background) if xs and background else None,
        x_over_a_of_one_claim=mean(both) if both else None,
        claims_with_x_and_a=len(both),
        x_over_random=mean(over_random) if over_random else None,
    )


def _wins(firsts: Sequence[float], seconds: Sequence[float]) -> float:
    """The share of pairs in which the first is greater."""
    return float(np.searchsorted(np.sort(seconds), firsts).mean() / len(seconds))
