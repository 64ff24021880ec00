"""A novelty search from request to answer."""

from collections.abc import Sequence
from datetime import date

from priorlight.patent import Patent
from priorlight.search.freshness import stale_warnings
from priorlight.search.lookup import resolve
from priorlight.search.novelty.answers import Hit, NoveltyAnswer, Row
from priorlight.search.novelty.chart import Comparison, element_score
from priorlight.search.novelty.likeness import leaning
from priorlight.search.novelty.pairs import best_pairs
from priorlight.search.novelty.ranking import rank
from priorlight.search.novelty.reading import Reading
from priorlight.search.novelty.requests import NoveltyRequest
from priorlight.search.novelty.retrieval import Candidates, Probe, retrieve
from priorlight.search.novelty.scope import Scope, date_mark, scope_of
from priorlight.search.novelty.subject import Subject, subject_of
from priorlight.store import prior_art
from priorlight.store.engine import Json
from priorlight.store.store import Store
from priorlight.store.vectors import VectorIndex

_RETRIEVED, _RETRIEVED_TO_REQUIRE = 60, 150
"""How many candidates BM25 and FAISS each give at the least: usually, and when an element is required."""


def search(store: Store, vectors: VectorIndex, request: NoveltyRequest, among: Json | None = None) -> NoveltyAnswer:
    """`among` is one more condition on the hits, such as that of an alert."""
    patent = _named(store, request.patent) if request.patent else None
    subject = subject_of(request, patent)
    answer = NoveltyAnswer(subject.elements, [*subject.warnings, *stale_warnings(store)], [])
    answer.patent, answer.claim_number = patent.id if patent else None, subject.number
    if request.document:
        answer.hits = [_charted(_named(store, request.document), subject, patent, request)]
        return answer

    marked = [_named(store, one) for one in request.like]
    if patent:
        answer.family = [patent.id] if request.family else prior_art.family(store, patent)
    without = [*answer.family, *(one.id for one in marked)]
    scope = scope_of(store, request.filter, request.before, without, patent if request.cutoff else None)
    scope.conditions += [among] if among else []
    candidates = candidates_for(store, vectors, request, subject, scope, marked)
    ranked = rank(store, candidates, subject, request)
    hits = [_hit(one.patent, one.score, one.chart, patent, request.before) for one in ranked]
    qualified = sum(one.has_required for one in ranked)

    answer.hits, answer.cutoff = hits[: min(qualified, request.size)], scope.cutoff
    answer.pairs = best_pairs(subject.elements, hits) if hits else []
    answer.warnings += [*scope.warnings, *candidates.warnings]
    if qualified < min(request.size, len(ranked)):
        answer.warnings.append(
            f"Of the {len(candidates.ids)} closest documents, only {qualified} disclose every required element. "
            "To look further, put its key words in filter."
        )
    if undated := sum(hit.date_mark == "undated" for hit in answer.hits):
        answer.warnings.append(f"The cut-off could not judge {undated} of the hits. They are marked undated.")
    return answer


def candidates_for(
    store: Store,
    vectors: VectorIndex,
    request: NoveltyRequest,
    subject: Subject,
    scope: Scope,
    marked: Sequence[Patent] = (),
) -> Candidates:
    encoded = vectors.encoder().encode([subject.text, *(one.text for one in subject.features)])
    probe = Probe(subject.text, encoded[0], encoded[1:], request.fields)
    if marked:
        probe = leaning(probe, marked, vectors.encoder())
    least = _RETRIEVED_TO_REQUIRE if any(element.required for element in subject.elements) else _RETRIEVED
    return retrieve(store, vectors, probe, scope, max(least, 2 * request.size))


def _named(store: Store, written: str) -> Patent:
    return store.patents.get(resolve(store, written))


def _charted(document: Patent, subject: Subject, patent: Patent | None, request: NoveltyRequest) -> Hit:
    """With no other document to rank it against, its score is the element score alone."""
    chart = Comparison(subject.elements, subject.features, Reading([document], request.fields)).chart(0)
    return _hit(document, element_score(chart, subject.elements), chart, patent, request.before)


def _hit(document: Patent, score: float, chart: list[Row], patent: Patent | None, before: date | None) -> Hit:
    dates = document.published, document.filed, document.priority
    mark, disclosed = date_mark(document, patent, before), sum(row.verdict == "disclosed" for row in chart)
    return Hit(document.id, document.title, round(score, 4), *dates, mark, disclosed, chart)
