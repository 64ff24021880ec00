"""Groups the hits of a query into families. Every hit is in exactly one, and each family lists all of its hits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scipy.cluster.hierarchy import DisjointSet

from priorlight.errors import ConflictError, TooLargeError
from priorlight.search.boolean import Hit, Page, describe, ranking
from priorlight.search.cursor import Cursor, fingerprint, read_cursor, write_cursor
from priorlight.search.freshness import stale_warnings
from priorlight.search.prepare import Prepared
from priorlight.store.answer_sets import family_keys, narrowed, records, relatives, total
from priorlight.store.compile import any_value
from priorlight.store.store import Store

MOST_GROUPED = 200_000


@dataclass(frozen=True, slots=True)
class Family:
    hits: list[Hit]
    """In the order of the search."""
    others: list[str]
    """The ids of its members in the index that are not hits."""


@dataclass(frozen=True, slots=True)
class Families:
    total: int
    """The number of hits."""
    family_count: int
    parsed: str
    warnings: list[str]
    families: list[Family]
    """In the order of their first hits."""
    cursor: str | None


def grouped(keys: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """The documents that a chain of shared keys links. Groups and their members keep the order of `keys`."""
    linked, first_holder = DisjointSet(keys), dict[str, str]()
    for one, own in keys.items():
        for key in own:
            linked.merge(first_holder.setdefault(key, one), one)
    groups: dict[str, list[str]] = {}
    for one in keys:
        groups.setdefault(linked[one], []).append(one)
    return list(groups.values())


def families(store: Store, prepared: Prepared, page: Page) -> Families:
    """`page.size` counts families."""
    identity = fingerprint("families", prepared.text, prepared.options, page.sort)
    cursor = read_cursor(page.cursor, identity) if page.cursor else None
    if (count := total(store, prepared.query)) > MOST_GROUPED:
        raise TooLargeError(f"The query has {count:,} hits, and up to {MOST_GROUPED:,} can be grouped. Narrow it.")
    query, _ = ranking(store, prepared)
    hits = family_keys(store, query, page.sort)
    # Two hits can be linked only through a document that is no hit.
    groups = grouped(hits | relatives(store, hits.values(), prepared.query))
    groups = [group for group in groups if group[0] in hits]

    # A page that followed from another grouping could skip a hit.
    start = max(0, int(cursor.value)) if cursor else 0

    def hits_before(end: int) -> str:
        return fingerprint([one for group in groups[:end] for one in group if one in hits])

    if cursor and cursor.id != hits_before(start):
        raise ConflictError("The index has changed the families of the pages before. Start again from the first page.")
    end = start + page.size
    following = write_cursor(Cursor(identity, end, hits_before(end), len(hits))) if start < end < len(groups) else None

    members = [one for group in groups[start:end] for one in group if one in hits]
    found = records(store, narrowed(query, any_value("id", members)), page.sort)
    shown = {one.record.head.id: describe(prepared.tree, one, page.evidence) for one in found}
    listed = [
        Family([shown[one] for one in group if one in shown], sorted(one for one in group if one not in shown))
        for group in groups[start:end]
    ]
    warnings = [*prepared.warnings, *stale_warnings(store)]
    return Families(len(hits), len(groups), prepared.parsed, warnings, listed, following)
