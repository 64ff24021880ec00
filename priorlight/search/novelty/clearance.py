"""Freedom to operate: the reverse chart, of each hit's independent claims against a product description."""

import numpy as np

from priorlight.enrich.pipeline import enrich
from priorlight.errors import InputError
from priorlight.patent import Passage, Patent
from priorlight.query.fields import INDEPENDENT
from priorlight.search.freshness import stale_warnings
from priorlight.search.novelty.answers import ClaimChart, ClearanceAnswer, ClearanceHit
from priorlight.search.novelty.chart import Comparison, element_score
from priorlight.search.novelty.features import features
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.requests import ClearanceRequest
from priorlight.search.novelty.retrieval import Probe, retrieve
from priorlight.search.novelty.scope import scope_of
from priorlight.search.novelty.subject import claim_subject, claims_of
from priorlight.store import prior_art
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex

_READ = 40
"""How many candidates have their claims charted, at the least."""
_WEAKEST_SHARE = 0.3
"""A claim is infringed only if every element is met, so its weakest element counts beside the weighted mean."""


def clear(store: Store, vectors: VectorIndex, request: ClearanceRequest) -> ClearanceAnswer:
    if not features(request.product).all_words():
        raise InputError("The product description has no word to search for. Describe its parts and what they do.")
    product = Patent("product", description=[Passage(text) for text in request.product.split("\n\n") if text.strip()])
    enrich([product], ["quantities"])
    reading = Reading([product])

    scope = scope_of(store, request.filter, request.before)
    encoded = vectors.encoder().encode([request.product, *reading.texts])
    count = max(_READ, 2 * request.size)
    candidates = retrieve(store, vectors, Probe(request.product, encoded[0], encoded[1:], [INDEPENDENT]), scope, count)
    # A claim may cover just one part of the product, so the nearest paragraph counts as well as the whole.
    closeness = candidates.words + candidates.chunk + candidates.elements.max(axis=1)
    closest = [candidates.ids[row] for row in np.argsort(-closeness, kind="stable")[:count].tolist()]

    hits = [hit for patent in prior_art.records(store, closest).values() if (hit := _hit(patent, reading))]
    hits.sort(key=lambda hit: (not hit.claims[0].all_met, -hit.score, hit.id))
    warnings = [*scope.warnings, *candidates.warnings, *stale_warnings(store)]
    return ClearanceAnswer(warnings, hits[: request.size], scope.cutoff)


def _hit(patent: Patent, product: Reading) -> ClearanceHit | None:
    claims, charts = claims_of(patent), []
    for subject in (claim_subject(claim, claims) for claim in claims if claim.independent):
        if subject.elements and subject.number is not None:
            chart = Comparison(subject.elements, subject.features, product).chart(0)
            limiting = [row for row, element in zip(chart, subject.elements, strict=True) if element.weight]
            mean = element_score(chart, subject.elements)
            score = mean + _WEAKEST_SHARE * (min(row.score for row in limiting) - mean)
            all_met = all(row.verdict == "disclosed" for row in limiting)
            charts.append(ClaimChart(subject.number, round(score, 4), all_met, chart))
    charts.sort(key=lambda chart: (not chart.all_met, -chart.score))
    return ClearanceHit(patent.id, patent.title, charts[0].score, patent.published, charts) if charts else None
