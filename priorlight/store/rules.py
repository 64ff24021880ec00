"""Writes the rules of the engine's `intervals` query, in the forms that both engines read alike.

The engine keeps only minimal intervals: one that holds another of the same rule is dropped.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from priorlight.store.engine import Json
from priorlight.store.stream import MARKER

type Relation = Literal["containing", "contained_by", "not_contained_by", "overlapping", "not_overlapping"]

_ABSENT = f"{MARKER}!"
"""Starts tokens that no document has."""
NOTHING: Json = {"match": {"query": _ABSENT}}
ANY_GAPS = -1


def any_token(tokens: Iterable[str]) -> Json:
    """The field's analyser stacks these on one position, which the engine reads as alternatives."""
    stacked = "|".join(sorted(tokens))
    return {"match": {"query": stacked}} if stacked else NOTHING


def token(text: str) -> Json:
    return any_token((text,))


def repeated(text: str, times: int) -> Json:
    """From one occurrence of a token to the one that makes `times` of them."""
    return {"match": {"query": " ".join([text] * times), "ordered": True}}


def any_of(rules: Iterable[Json]) -> Json:
    listed = [rule for rule in rules if rule is not NOTHING]
    return {"any_of": {"intervals": listed}} if len(listed) > 1 else listed[0] if listed else NOTHING


def where(rule: Json, relation: Relation, other: Json) -> Json:
    """The intervals of `rule` that stand in that relation to one of `other`."""
    if rule is NOTHING or other is NOTHING:
        return rule if relation.startswith("not") else NOTHING
    ((kind, body),) = rule.items()
    if "filter" in body:
        kind, body = "any_of", {"intervals": [rule]}
    return {kind: body | {"filter": {relation: other}}}


def sealed(rule: Json, tag: int = 0) -> Json:
    """The same intervals, under a filter that Lucene's rewriting does not look into.

    Lucene multiplies out the alternatives of neighbouring rules, which for groups of phrases makes thousands, and it
    takes two equal rules for a repetition. Rules that are sealed with different tags are never equal.
    """
    return where(rule, "not_overlapping", token(f"{_ABSENT}{tag}"))


def lacking(rule: Json, other: Json) -> Json:
    """The intervals that hold none of `other`. Lucene's own `not_containing` also drops some that only overlap one."""
    return where(sealed(rule), "not_contained_by", where(sealed(rule), "containing", other))


def _all_of(rules: Sequence[Json], max_gaps: int, ordered: bool) -> Json:
    if any(rule is NOTHING for rule in rules):
        return NOTHING
    if len(rules) == 1:
        return rules[0]
    parts = [
        rule if "match" in rule and rules.count(rule) == 1 else sealed(rule, tag) for tag, rule in enumerate(rules)
    ]
    return {"all_of": {"intervals": parts, "ordered": ordered, "max_gaps": max_gaps}}


def in_order(*rules: Json, max_gaps: int = ANY_GAPS) -> Json:
    """One interval of each rule, each after the end of the one before."""
    return _all_of(rules, max_gaps, ordered=True)


def together(*rules: Json, max_gaps: int = ANY_GAPS) -> Json:
    """One interval of each rule, in any order. They may overlap."""
    return _all_of(rules, max_gaps, ordered=False)
