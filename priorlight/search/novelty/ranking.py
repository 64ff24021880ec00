"""Reads the best candidates whole, and ranks them by what their charts show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np

from priorlight.enrich.embeddings.reranker import current_reranker
from priorlight.patent import Patent
from priorlight.search.novelty.answers import Row
from priorlight.search.novelty.chart import Comparison, element_score
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.retrieval import Candidates
from priorlight.search.novelty.subject import Subject
from priorlight.store import prior_art
from priorlight.store.store import Store

_BATCH = 30
_CLOSEST = 3
_RERANKED_CHARACTERS = 25_000
"""What the transformer reads in about two seconds on two cores."""


@dataclass(slots=True, frozen=True)
class Signals:
    """What is known of a document's relevance, each from 0 to 1; or the weight of each."""

    words: float
    chunk: float
    passage: float
    elements: float

    def weighed(self, weights: Signals) -> float:
        return (
            self.words * weights.words
            + self.chunk * weights.chunk
            + self.passage * weights.passage
            + self.elements * weights.elements
        )


WEIGHTS = Signals(words=0.12, chunk=0.4, passage=0.15, elements=0.33)
_RERANKER_WEIGHT = 0.8


@dataclass(slots=True)
class Examined:
    patent: Patent
    signals: Signals
    score: float
    chart: list[Row]
    closest: list[str]
    """The stretches nearest to the whole claim, best first."""


def first_look(candidates: Candidates, subject: Subject) -> list[int]:
    """The candidates' rows, best first, by what is known without reading them."""
    elements = candidates.elements @ np.array([element.weight for element in subject.elements], np.float32)
    scores = WEIGHTS.words * candidates.words + (WEIGHTS.chunk + WEIGHTS.passage) * candidates.chunk
    return list(np.argsort(-(scores + WEIGHTS.elements * elements), kind="stable").tolist())


def examine(
    store: Store, candidates: Candidates, rows: Sequence[int], subject: Subject, text: str, fields: Sequence[str] | None
) -> Iterator[Examined]:
    """Charts those candidates. `text` is the whole of what is searched for."""
    for some in batched(rows, _BATCH, strict=False):
        records = prior_art.records(store, [candidates.ids[row] for row in some])
        found = {row: records[candidates.ids[row]] for row in some if candidates.ids[row] in records}
        reading = Reading(list(found.values()), fields)
        comparison, cosines = Comparison(subject.elements, subject.features, reading), reading.cosines(text)
        for document, (row, patent) in enumerate(found.items()):
            span = reading.documents[document]
            if span.start < span.stop:
                chart = comparison.chart(document)
                elements = element_score(chart, subject.elements)
                passage = float(cosines[span].max(initial=0))
                signals = Signals(float(candidates.words[row]), float(candidates.chunk[row]), passage, elements)
                closest = [reading.texts[span.start + n] for n in np.argsort(-cosines[span])[:_CLOSEST].tolist()]
                yield Examined(patent, signals, signals.weighed(WEIGHTS), chart, closest)


def rerank(ranked: Sequence[Examined], text: str) -> None:
    """Mixes the transformer's opinion of the best documents' closest stretches into every score."""
    queue = sorted((depth, place) for place, one in enumerate(ranked) for depth in range(len(one.closest)))
    texts = [ranked[place].closest[depth] for depth, place in queue]
    fitting = int(np.searchsorted(np.cumsum(list(map(len, texts))), _RERANKED_CHARACTERS, side="right"))
    opinions: dict[int, float] = {}
    for (_, place), cosine in zip(queue, current_reranker().score(text, texts[:fitting]).tolist(), strict=False):
        opinions[place] = max(cosine, opinions.get(place, -1))
    lowest = min(opinions.values(), default=0)
    for place, one in enumerate(ranked):
        one.score += _RERANKER_WEIGHT * (opinions.get(place, lowest) - one.score)
