"""A novelty search from request to answer."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from priorlight.patent import Patent
from priorlight.search.freshness import stale_warnings
from priorlight.search.lookup import resolve
from priorlight.search.novelty.answers import Hit, NoveltyAnswer, Row
from priorlight.search.novelty.chart import Comparison, element_score
from priorlight.search.novelty.likeness import leaning
from priorlight.search.novelty.pairs import best_pairs
from priorlight.search.novelty.ranking import Examined, examine, first_look, rerank
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.retrieval import Candidates, Probe, retrieve
from priorlight.search.novelty.scope import Scope, date_mark, scope_of
from priorlight.search.novelty.subject import Subject, subject_of
from priorlight.store import prior_art
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex

_RETRIEVED = 60
"""How many candidates BM25 and FAISS each give, at the least."""
_READ = {"fast": 20, "thorough": 30}
"""How many candidates are read whole, at the least."""
_SPECIALISTS = 4
"""How many more are read because they come nearest to one element: the likely second documents of pairs."""
_RETRIEVED_TO_REQUIRE = 200


def search(store: Store, vectors: VectorIndex, request: NoveltyRequest) -> NoveltyAnswer:
    patent = _named(store, request.patent) if request.patent else None
    subject = subject_of(request, patent)
    answer = NoveltyAnswer(subject.elements, [*subject.warnings, *stale_warnings(store)], [])
    answer.patent, answer.claim_number = patent and patent.id, subject.number
    if request.document:
        answer.hits = [_charted(_named(store, request.document), subject, patent, request)]
        return answer

    marked = [_named(store, one) for one in request.like]
    if patent:
        answer.family = [patent.id] if request.family else prior_art.family(store, patent)
    without = [*answer.family, *(one.id for one in marked)]
    scope = scope_of(store, request.filter, request.before, without, patent if request.cutoff else None)
    answer.cutoff = scope.cutoff
    answer.warnings += scope.warnings

    ranked = rank(store, vectors, request, subject, scope, marked, answer.warnings)
    hits = [_hit(one.patent, one.score, one.chart, patent, request.before) for one in ranked]
    answer.hits = [hit for hit in hits if _has_required(hit.chart, subject)][: request.size]
    answer.pairs = best_pairs(subject.elements, hits) if hits else []
    if undated := sum(hit.date_mark == "undated" for hit in answer.hits):
        answer.warnings.append(
            f"{undated} of the hits have no date to check against the cut-off. They are marked undated."
        )
    return answer


def rank(
    store: Store,
    vectors: VectorIndex,
    request: NoveltyRequest,
    subject: Subject,
    scope: Scope,
    marked: Sequence[Patent],
    warnings: list[str],
) -> list[Examined]:
    """Every document that was read, best first."""
    encoded = vectors.encoder().encode([subject.text, *(one.text for one in subject.features)])
    probe = Probe(subject.text, encoded[0], encoded[1:], request.fields)
    if marked:
        probe = leaning(probe, marked, vectors.encoder())
    requires = any(element.required for element in subject.elements)
    least = _RETRIEVED_TO_REQUIRE if requires else _RETRIEVED
    candidates = retrieve(store, vectors, probe, scope, max(least, 2 * request.size))
    warnings += candidates.warnings

    order, count = first_look(candidates, subject), max(_READ[request.depth], request.size * 3 // 2)
    rows = list(dict.fromkeys([*order[:count], *_specialists(candidates, subject)]))
    ranked = list(examine(store, candidates, rows, subject, probe.text, request.fields))
    if requires:
        more = examine(
            store, candidates, [row for row in order if row not in rows], subject, probe.text, request.fields
        )
        lacking = request.size - sum(_has_required(one.chart, subject) for one in ranked)
        while lacking > 0 and (one := next(more, None)):
            if _has_required(one.chart, subject):
                ranked.append(one)
                lacking -= 1
        if lacking > 0:
            warnings.append(
                f"Of the {len(order)} closest documents, only {request.size - lacking} disclose every required "
                "element. To look further, put its key words in filter."
            )
    ranked.sort(key=lambda one: (not _has_required(one.chart, subject), -one.score))
    if request.depth == "thorough":
        rerank(ranked, probe.text)
    return sorted(ranked, key=lambda one: -one.score)


def _named(store: Store, written: str) -> Patent:
    return store.patents.get(resolve(store, written))


def _specialists(candidates: Candidates, subject: Subject) -> list[int]:
    heaviest = np.argsort([-element.weight for element in subject.elements])[:_SPECIALISTS]
    return list(candidates.elements[:, heaviest].argmax(axis=0).tolist()) if candidates.ids else []


def _has_required(chart: Sequence[Row], subject: Subject) -> bool:
    return all(row.verdict == "disclosed" for row, one in zip(chart, subject.elements, strict=True) if one.required)


def _charted(document: Patent, subject: Subject, patent: Patent | None, request: NoveltyRequest) -> Hit:
    """With no other document to rank it against, its score is the element score alone."""
    chart = Comparison(subject.elements, subject.features, Reading([document], request.fields)).chart(0)
    return _hit(document, element_score(chart, subject.elements), chart, patent, request.before)


def _hit(document: Patent, score: float, chart: list[Row], patent: Patent | None, before: date | None) -> Hit:
    dates = document.published, document.filed, document.priority
    disclosed = sum(row.verdict == "disclosed" for row in chart)
    return Hit(
        document.id, document.title, round(score, 4), *dates, date_mark(document, patent, before), disclosed, chart
    )
