"""Which documents may be hits, and how each stands to the dates of the patent under study."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from priorlight.errors import InputError
from priorlight.patent import Patent
from priorlight.search.novelty.answers import Cutoff, DateMark
from priorlight.search.prepare import prepare
from priorlight.store import prior_art
from priorlight.store.engine import Json
from priorlight.store.store import Store


@dataclass(slots=True)
class Scope:
    conditions: list[Json] = field(default_factory=list)
    cutoff: Cutoff | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def query(self) -> Json:
        return prior_art.all_of(*self.conditions)


def scope_of(
    store: Store,
    query: str | None,
    before: date | None,
    without: Collection[str] = (),
    older_than: Patent | None = None,
) -> Scope:
    scope = Scope()
    if query and query.strip():
        try:
            prepared = prepare(store, query)
        except InputError as error:
            raise type(error)(f"In the filter: {error}", error.position) from error
        scope.conditions.append(prepared.query)
        scope.warnings += prepared.warnings
    if without:
        scope.conditions.append(prior_art.none_of(prior_art.named(without)))
    day = before or (older_than and _filing_day(older_than, scope.warnings))
    if day:
        early = prior_art.published_before(day) if before else prior_art.published_or_filed_before(day)
        left_out = store.patents.count(prior_art.all_of(scope.query, prior_art.none_of(early)))
        scope.cutoff = Cutoff(day, "published" if before else "published_or_filed", left_out)
        scope.conditions.append(early)
    return scope


def date_mark(document: Patent, patent: Patent | None, before: date | None) -> DateMark | None:
    """Without a patent to compare with, it only marks what `before` could not judge."""
    filed = patent and (patent.filed or patent.published)
    earliest = min(filter(None, (document.filed, document.priority)), default=None)
    if not patent or not filed:
        return "undated" if before and not document.published else None
    if document.published and document.published < min(patent.priority or filed, filed):
        return "before_priority"
    if document.published and document.published < filed:
        return "before_filing"
    if earliest and earliest < filed:
        return "filed_earlier"
    return "later" if document.published or earliest else "undated"


def _filing_day(patent: Patent, warnings: list[str]) -> date | None:
    if not patent.filed:
        instead = "its publication date is the cut-off" if patent.published else "there is no cut-off"
        warnings.append(f"{patent.id} has no filing date, so {instead}. Give one in before.")
    return patent.filed or patent.published
