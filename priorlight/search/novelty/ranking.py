"""Reads the best candidates whole, and ranks them by what their charts show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched, islice
from typing import NamedTuple

import numpy as np

from priorlight.enrich.embeddings.reranker import current_reranker
from priorlight.patent import Patent
from priorlight.search.novelty.answers import Row
from priorlight.search.novelty.chart import Comparison, element_score
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.retrieval import Candidates
from priorlight.search.novelty.subject import Subject
from priorlight.store import prior_art
from priorlight.store.store import Store

_READ = {"fast": 20, "thorough": 32}
"""How many candidates are read whole, at the least."""
_SPECIALISTS = 4
"""How many more are read because they come nearest to one element: the likely second documents of pairs."""
_BATCH = 40
_CLOSEST = 3
_RERANKED_CHARACTERS = 17_000
"""What the transformer reads in about two seconds on two cores."""
_RERANKER_SHARE = 0.45


class Signals(NamedTuple):
    """What is known of a document's relevance, each from 0 to 1; or the weight of each."""

    words: float
    chunk: float
    specific: float
    elements: float

    def weighed(self, weights: Signals) -> float:
        return float(np.dot(self, weights))


WEIGHTS = Signals(words=0.08, chunk=0.4, specific=0.24, elements=0.28)


@dataclass(slots=True)
class Examined:
    patent: Patent
    signals: Signals
    score: float
    chart: list[Row]
    has_required: bool
    closest: list[str]
    """The stretches nearest to the whole claim, best first."""


def rank(store: Store, candidates: Candidates, subject: Subject, request: NoveltyRequest) -> list[Examined]:
    """Every document that was read, best first; those that lack a required element come last."""
    rows = range(len(candidates.ids))
    order = sorted(rows, key=lambda row: -_signals(candidates, row, elements=0).weighed(WEIGHTS))
    heaviest = np.argsort([-element.weight for element in subject.elements])[:_SPECIALISTS]
    specialists = candidates.elements[:, heaviest].argmax(axis=0).tolist() if rows else []
    first = dict.fromkeys([*order[: max(_READ[request.depth], request.size * 3 // 2)], *specialists])

    ranked = list(_examine(store, candidates, list(first), subject))
    others = _examine(store, candidates, [row for row in order if row not in first], subject)
    lacking = request.size - sum(one.has_required for one in ranked)
    ranked += islice((one for one in others if one.has_required), max(0, lacking))
    ranked.sort(key=_place)
    if request.depth == "thorough":
        _rerank(ranked, candidates.probe.text)
    return sorted(ranked, key=_place)


def _place(one: Examined) -> tuple[bool, float, str]:
    return not one.has_required, -one.score, one.patent.id


def _signals(candidates: Candidates, row: int, elements: float) -> Signals:
    return Signals(candidates.words[row], candidates.chunk[row], candidates.specific[row], elements)


def _examine(store: Store, candidates: Candidates, rows: Sequence[int], subject: Subject) -> Iterator[Examined]:
    for some in batched(rows, _BATCH, strict=False):
        records = prior_art.records(store, [candidates.ids[row] for row in some])
        found = {row: records[candidates.ids[row]] for row in some if candidates.ids[row] in records}
        reading = Reading(list(found.values()), candidates.probe.fields)
        comparison = Comparison(subject.elements, subject.features, reading)
        cosines = reading.cosines(candidates.probe.text)
        for document, (row, patent) in enumerate(found.items()):
            span, chart = reading.documents[document], comparison.chart(document)
            closest = [reading.texts[span.start + number] for number in np.argsort(-cosines[span])[:_CLOSEST].tolist()]
            signals = _signals(candidates, row, element_score(chart, subject.elements))
            required = (one for one, element in zip(chart, subject.elements, strict=True) if element.required)
            has_required = all(one.verdict == "disclosed" for one in required)
            if closest:  # BM25 sees whole fields, so it can bring a document that lacks the named section
                yield Examined(patent, signals, signals.weighed(WEIGHTS), chart, has_required, closest)


def _rerank(ranked: Sequence[Examined], text: str) -> None:
    """Mixes in the transformer's opinion. It reads each document's closest stretch before any second one."""
    queue = sorted((depth, place) for place, one in enumerate(ranked) for depth in range(len(one.closest)))
    texts = [ranked[place].closest[depth] for depth, place in queue]
    fitting = int(np.searchsorted(np.cumsum(list(map(len, texts))), _RERANKED_CHARACTERS, side="right"))
    opinions: dict[int, float] = {}
    for (_, place), cosine in zip(queue, current_reranker().score(text, texts[:fitting]).tolist(), strict=False):
        opinions[place] = max(cosine, opinions.get(place, -1))
    lowest = min(opinions.values(), default=0)
    for place, one in enumerate(ranked):
        one.score += _RERANKER_SHARE * (opinions.get(place, lowest) - one.score)
