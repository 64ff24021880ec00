"""What an answer set consists of: its classes, people, years, countries and distinguishing keywords."""

import math
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from priorlight.enrich.ipc.scheme import title
from priorlight.enrich.keywords.variants import variant_key
from priorlight.query.fields import CLASS_FIELDS
from priorlight.search.freshness import stale_warnings
from priorlight.search.prepare import Prepared
from priorlight.store.answer_sets import total
from priorlight.store.facets import YEAR, Tally, in_whole_index, tally
from priorlight.store.store import Store

type FacetName = Literal["ipc", "cpc", "ipc_predicted", "applicant", "inventor", "year", "country", "kind", "keyword"]
type Level = Literal["section", "class", "subclass", "group", "subgroup"]

MOST_VALUES = 100

_STORED = {"applicant": "applicants", "inventor": "inventors", "keyword": "keywords", "year": YEAR}
_KEYWORDS_WEIGHED = 3000
_QUERY_SIGNS = re.compile(r'["“”„*?$\\]')


@dataclass(frozen=True, slots=True)
class FacetValue:
    value: str
    count: int
    query: str
    """Narrows a search to this value. Names and keywords are searched as words, so it can find more than `count`."""
    title: str | None = None
    """A class's title in the IPC. A subgroup has its main group's."""


@dataclass(frozen=True, slots=True)
class Facet:
    values: list[FacetValue]
    more: bool
    """Whether there are values past those listed."""
    missing: int
    """How many hits have no value."""


@dataclass(frozen=True, slots=True)
class Facets:
    total: int
    facets: dict[FacetName, Facet]
    warnings: list[str]


def _value(name: FacetName, value: str, count: int) -> FacetValue:
    if name in CLASS_FIELDS:
        return FacetValue(value, count, f"{name}:{value}", title(value))
    if name in ("applicant", "inventor", "keyword"):
        phrase = " ".join(_QUERY_SIGNS.sub(" ", value).split())
        return FacetValue(value, count, f'{name}:"{phrase}"')
    return FacetValue(value, count, f"{YEAR if name == 'year' else name}:{value}")


def _distinguishing(store: Store, keywords: Tally, size: int) -> Tally:
    """Ranks keywords by their hits times their rarity in the index. Spellings of one keyword count together."""
    everywhere, documents = in_whole_index(store, "keywords", keywords.counts), store.patents.count()
    variants: dict[str, list[str]] = defaultdict(list)
    for keyword in keywords.counts:
        variants[variant_key(keyword)].append(keyword)
    weighed = []
    for spellings in variants.values():
        hits = sum(keywords.counts[one] for one in spellings)
        overall = max(hits, sum(everywhere.get(one, 0) for one in spellings))
        weighed.append((-hits * math.log((documents + 1) / overall), spellings[0], hits))
    best = {keyword: hits for _, keyword, hits in sorted(weighed)[:size]}
    return Tally(best, keywords.more or len(weighed) > size, keywords.missing)


def facets(store: Store, prepared: Prepared, names: Collection[FacetName], size: int, level: Level) -> Facets:
    fields = {name: f"{name}.{level}" if name in CLASS_FIELDS else _STORED.get(name, name) for name in names}
    sizes = {field: _KEYWORDS_WEIGHED if name == "keyword" else size for name, field in fields.items()}
    count, tallies = total(store, prepared.query), tally(store, prepared.query, sizes)
    found: dict[FacetName, Facet] = {}
    for name, field in fields.items():
        counted = _distinguishing(store, tallies[field], size) if name == "keyword" else tallies[field]
        values = [_value(name, *counted_value) for counted_value in counted.counts.items()]
        found[name] = Facet(values, counted.more, counted.missing)
    return Facets(count, found, [*prepared.warnings, *stale_warnings(store)])
