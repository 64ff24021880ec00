"""Answers a query with one page of hits, their evidence and the exact total."""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from priorlight.query.forms import Speller
from priorlight.query.tree import Node, Text, closed, rewrite
from priorlight.search.cursor import Cursor, fingerprint, read_cursor, write_cursor
from priorlight.search.evidence import Evidence, evidence
from priorlight.search.freshness import stale_warnings
from priorlight.search.prepare import Prepared, exact_query
from priorlight.store.compile import compile_tree, constant, without
from priorlight.store.engine import Json
from priorlight.store.hits import Found, Hits, Sort, exists
from priorlight.store.store import Store

_CLOSED_BONUS = 1000
"""Added to the score of a hit that needs no open-ended value. A term adds at most 10."""


@dataclass(frozen=True, slots=True)
class Page:
    size: int = 20
    cursor: str | None = None
    sort: Sort = "relevance"
    evidence: int = 3
    """Passages for each hit."""


@dataclass(frozen=True)
class Heading:
    id: str
    title: str
    published: date | None
    filed: date | None
    priority: date | None
    applicants: list[str]
    ipc: list[str]


@dataclass(frozen=True)
class Hit(Heading):
    score: float
    evidence: list[Evidence]
    evidence_limited: bool
    """Whether the search for evidence stopped at the number of passages asked for."""


@dataclass(frozen=True, slots=True)
class Results:
    total: int
    parsed: str
    warnings: list[str]
    hits: list[Hit]
    cursor: str | None
    open_ended: int
    """How many hits `closed()` around each range would drop."""
    not_found: list[str]
    """The listed numbers that name no document of the index."""


def describe(tree: Node, found: Found, passages: int) -> Hit:
    shown, limited = evidence(tree, found.record, passages) if passages else ([], True)
    heading = vars(found.record.read_head(Heading))
    return Hit(**heading, score=round(found.score, 4), evidence=shown, evidence_limited=limited)


def ranking(store: Store, prepared: Prepared) -> tuple[Json, Json | None]:
    """The query with closed ranges ranked first; and, if it asks for a range, the query for those hits alone."""
    if (strict := closed(prepared.tree)) == prepared.tree:
        return prepared.query, None
    subset = exact_query(store, strict, prepared.vocabulary)
    return {"bool": {"must": [prepared.query], "should": [constant(subset, _CLOSED_BONUS)]}}, subset


def _plural_warnings(store: Store, prepared: Prepared) -> list[str]:
    speller, others = Speller(), {}

    def loosened(leaf: Node) -> Node:
        if not (isinstance(leaf, Text) and leaf.quoted and not leaf.cased):
            return leaf
        loose = speller.with_plural(leaf)
        others.update(dict.fromkeys(f'"{" ".join(form)}"' for form in loose.forms[1:]))
        return loose

    tree = rewrite(prepared.tree, loosened, wanted_only=True)
    if not others:
        return []
    added = without(compile_tree(tree, prepared.vocabulary).lower, prepared.query)
    if not exists(store.engine, store.patents.index, added):
        return []
    return [f"Quoted words are searched as typed. The plural or singular would add hits: {', '.join(others)}."]


def search(store: Store, prepared: Prepared, page: Page) -> Results:
    identity = fingerprint(prepared.text, prepared.options, page.sort)
    cursor = read_cursor(page.cursor, identity) if page.cursor else None
    query, subset = ranking(store, prepared)
    size = page.size and page.size + 1  # The one hit more tells whether there is a next page.
    found = Hits(store.engine, store.patents.index, query, size, page.sort, cursor.place if cursor else None, subset)
    hits, following, remaining = [], None, iter(found)
    for one in islice(remaining, page.size):
        hits.append(describe(prepared.tree, one, page.evidence))
        following = Cursor(identity, *one.place, found.total)
    next_page = write_cursor(following) if following and next(remaining, None) else None
    warnings = [*prepared.warnings, *stale_warnings(store), *([] if cursor else _plural_warnings(store, prepared))]
    if open_ended := found.total - found.in_subset:
        warnings.append(
            f"closed() around the range would drop {open_ended:,} of the hits, which rank last. "
            'They match only through an open-ended value, such as "below 100 °C".'
        )
    if cursor and cursor.total != found.total:
        warnings.append("The index has changed since the page before. To be sure of the new documents, search again.")
    return Results(found.total, prepared.parsed, warnings, hits, next_page, open_ended, prepared.not_found)
