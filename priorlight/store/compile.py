"""Compiles a checked tree into the engine's query.

A document's score comes from how often and in which fields it matches, and from no statistic of the index. So ingestion
between two pages moves no hit across the page's edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched

from priorlight.errors import TooLargeError
from priorlight.query import patterns
from priorlight.query.classes import LEVELS, order_bounds
from priorlight.query.fields import CLASS_FIELDS, homes
from priorlight.query.tree import (
    All,
    AnyOf,
    Classes,
    Codes,
    Dates,
    Everything,
    Metadata,
    Node,
    Numbers,
    OneOf,
    Operand,
    Phrase,
    Proximity,
    Text,
    children,
    homes_of,
)
from priorlight.store.engine import Json
from priorlight.store.operands import Operands, patterns_to_expand
from priorlight.store.proximity import Bounds, ProximityRules
from priorlight.store.rules import NOTHING
from priorlight.store.stream import token_field
from priorlight.store.vocabulary import Vocabulary, expression

MOST_TOKENS = 400_000
"""In a compiled query, over all fields. Each costs the engine memory for as long as the search runs."""
_DEEPEST_JSON = 230
_WEIGHTS = {"title": 4, "abstract": 3, "claims": 2}
_MOST_VALUES = 65_536  # in one terms query


def either(queries: Iterable[Json]) -> Json:
    listed = list(queries)
    return {"bool": {"should": listed}} if len(listed) > 1 else listed[0] if listed else {"match_none": {}}


def without(query: Json, *unwanted: Json) -> Json:
    return {"bool": {"must": [query], "must_not": list(unwanted)}}


def constant(query: Json, score: float = 1) -> Json:
    return {"constant_score": {"filter": query, "boost": score}}


def any_value(field: str, values: Iterable[str]) -> Json:
    return either({"terms": {field: some}} for some in batched(sorted(set(values)), _MOST_VALUES, strict=False))


def in_field(home: str, rule: Json) -> list[Json]:
    return [] if rule is NOTHING else [{"intervals": {token_field(home): rule | {"boost": _WEIGHTS.get(home, 1)}}}]


def _numbers(node: Numbers) -> Json:
    if node.field in ("family", "cited_by"):
        return any_value("family" if node.field == "family" else "number", node.linked)
    by_kind: dict[str, list[str]] = {}
    for number in node.numbers:
        by_kind.setdefault(number.kind, []).append(number.key)
    field = "number" if node.field == "id" else node.field
    return either(
        without(any_value(field, keys), without({"exists": {"field": "kind"}}, {"term": {"kind": kind}}))
        if kind
        else any_value(field, keys)
        for kind, keys in by_kind.items()
    )


def _metadata(node: Metadata) -> Json:
    match node:
        case Classes(field):
            first, past_last = order_bounds(node)
            return {"range": {f"{field}.order": {"gte": first, "lt": past_last}}}
        case Codes(field, pattern):
            fields = [f"{field}.{level}" for level in LEVELS] if field in CLASS_FIELDS else [field]
            return either({"regexp": {name: expression(pattern, ".")}} for name in fields)
        case Dates(field, first, last):
            return {"range": {field: {"gte": first, "lte": last}}}
        case Numbers():
            return _numbers(node)


def _lone_truncations(text: Text, home: str) -> list[Phrase]:
    """Outside proximity the engine matches these itself, however many words they stand for."""
    whole_field = homes(text.fields)[home] is None and not text.cased
    return [form for form in text.forms if whole_field and len(form) == 1 and patterns.is_truncated(form[0])]


def expansions(node: Node, *, inside: bool = False) -> Iterator[tuple[tuple[str, str], Text]]:
    """Each stored field and pattern that compiling the tree and trying its guesses will look up, with its term."""
    if isinstance(node, Text):
        for home in homes(node.fields):
            lone = [] if inside else _lone_truncations(node, home)
            forms = (form for form in (*node.forms, *node.guesses) if form not in lone)
            yield from (((home, pattern), node) for pattern in patterns_to_expand(node, forms))
    for child in children(node):
        yield from expansions(child, inside=inside or isinstance(node, Proximity))


def _in_text(node: Operand, vocabulary: Vocabulary) -> Bounds:
    lower: list[Json] = []
    upper: list[Json] = []
    exact = True
    for home in homes_of(node):
        lone = _lone_truncations(node, home) if isinstance(node, Text) else []
        rest = (
            replace(node, forms=tuple(one for one in node.forms if one not in lone)) if isinstance(node, Text) else node
        )
        rules = ProximityRules(Operands(home, vocabulary)).bounds(rest)
        truncations = [{"regexp": {token_field(home): expression(pattern)}} for (pattern,) in lone]
        lower += in_field(home, rules.lower) + [constant(one, _WEIGHTS.get(home, 1)) for one in truncations]
        upper += in_field(home, rules.upper)
        exact &= rules.is_exact
    return Bounds.exactly(either(lower)) if exact else Bounds(either(lower), either(upper))


def _combined(node: All | AnyOf | OneOf, same: Sequence[Json], opposite: Sequence[Json]) -> Json:
    """One bound of a node, from that bound of each child and from the other."""
    match node:
        case All(required):
            return {"bool": {"must": same[: len(required)], "must_not": opposite[len(required) :]}}
        case AnyOf():
            return either(same)
        case OneOf():
            return either([without(same[0], opposite[1]), without(same[1], opposite[0])])


def _bounds(node: Node, vocabulary: Vocabulary) -> Bounds:
    match node:
        case Everything():
            return Bounds.exactly({"match_all": {}})
        case Classes() | Codes() | Dates() | Numbers():
            return Bounds.exactly(constant(_metadata(node)))
        case All() | AnyOf() | OneOf():
            each = [_bounds(child, vocabulary) for child in children(node)]
            lowers, uppers = [one.lower for one in each], [one.upper for one in each]
            return Bounds.over(each, _combined(node, lowers, uppers), _combined(node, uppers, lowers))
        case _:
            return _in_text(node, vocabulary)


def _measure(part: object, known: dict[int, tuple[int, int]]) -> tuple[int, int]:
    """The tokens and depth of a query once it is written out. Its parts are shared, so it can be far larger then."""
    if not isinstance(part, dict | list):
        return (part.count("|") + 1 if isinstance(part, str) else 0), 0
    if id(part) not in known:
        inner = [_measure(one, known) for one in (part.values() if isinstance(part, dict) else part)]
        known[id(part)] = sum(tokens for tokens, _ in inner), 1 + max((depth for _, depth in inner), default=0)
    return known[id(part)]


def compile_tree(tree: Node, vocabulary: Vocabulary) -> Bounds:
    """Queries for no more and for no less than the tree's hits. For most trees they are one and the same."""
    bounds = _bounds(tree, vocabulary)
    tokens, depth = _measure([bounds.lower] if bounds.is_exact else [bounds.lower, bounds.upper], {})
    if tokens > MOST_TOKENS or depth > _DEEPEST_JSON:
        advice = "Give longer stems, name the fields to search, or nest fewer proximity operators."
        raise TooLargeError(
            f"Written out, the query has over {MOST_TOKENS:,} words or is nested too deeply. {advice}", 0
        )
    return bounds
