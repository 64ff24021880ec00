"""Says what a checked query means in plain words: `temperature 150 to 200 K, in the examples`."""

import math

from priorlight.query import patterns
from priorlight.query.fields import BODY, LISTS
from priorlight.query.ranges import Interval
from priorlight.query.tree import (
    All,
    AnyOf,
    Choice,
    Classes,
    Codes,
    Dates,
    Everything,
    Node,
    Numbers,
    OneOf,
    Proximity,
    Range,
    Text,
    children,
    walk,
)
lazy from priorlight.enrich.quantities import in_unit, property_of

_RELATIONS = {"overlaps": "", "within": "wholly within ", "covers": "spanning "}
_LABELS = {
    "ipc": "IPC",
    "cpc": "CPC",
    "ipc_predicted": "predicted IPC",
    "id": "number",
    "family": "family of",
    "cites": "citing",
    "cited_by": "cited by",
}
_ROLES = {
    "problem": "where a problem is stated",
    "solution": "where a solution is stated",
    "advantage": "where an advantage is stated",
}
_NUMBERS_NAMED = 3


def _between(first: object, last: object) -> str:
    if first and last:
        return str(first) if first == last else f"{first} to {last}"
    return f"from {first}" if first else f"up to {last}" if last else "of any value"


def _interval(interval: Interval) -> str:
    name, unit = property_of(interval.unit).name, interval.typed_unit
    low, high = (
        "" if math.isinf(end) else f"{in_unit(end, unit, stored_as=interval.unit):.12g}"
        for end, _ in (interval.low, interval.high)
    )
    low, high = (f"above {low}" if interval.low[1] else low), (f"below {high}" if interval.high[1] else high)
    values = _between(low, high).replace("from above", "above").replace("up to below", "below")
    text = f"{interval.of or name} {_RELATIONS[interval.relation]}{values}{'' if unit == name else f' {unit}'}"
    return f"{text} (no open-ended values)" if interval.closed else text


def _nearness(node: Proximity) -> str:
    if node.counts_words:
        apart = f"within {node.distance} words"
        near = {"ADJ": f"followed {apart} by", "NEAR": f"{apart} of"}[node.operator]
        next_to = {"ADJ": "followed by", "NEAR": "next to"}[node.operator]
    else:
        stretch = "sentence" if node.operator == "WITH" else "paragraph"
        near, next_to = f"within {node.distance} {stretch}s of", f"in the same {stretch} as"
    return "not " * node.negated + (near if node.distance > 1 else next_to)


def _place(field: str) -> str:
    return _ROLES.get(field) or f"{'as' if field in LISTS else 'in the'} {field.replace('_', ' ')}"


def _shared_fields(node: Node) -> tuple[str, ...] | None:
    """The fields that every leaf searches, if they all search the same."""
    found = {one.fields if isinstance(one, Text | Range) else None for one in walk(node) if not children(one)}
    return found.pop() if len(found) == 1 else None


def _words(node: Node, said: tuple[str, ...]) -> str:
    """`said` are the fields that an enclosing phrase names already."""
    if (fields := _shared_fields(node)) and fields != said:
        return f"{_words(node, fields)}, {' or '.join(map(_place, fields))}"

    def part(child: Node) -> str:
        alone = not children(child) and _shared_fields(child) in (None, said)
        return _words(child, said) if alone else f"({_words(child, said)})"

    match node:
        case Text():
            return f"“{node.typed.strip('"')}”"
        case Range():
            return _interval(node.interval)
        case Everything():
            return "every document"
        case Classes(field, first, last) | Dates(field, first, last):
            return f"{_LABELS.get(field, field)} {_between(first, last)}"
        case Codes(field, pattern):
            return f"{_LABELS.get(field, field)} {patterns.as_typed(pattern)}"
        case Numbers(field, numbers):
            named = " or ".join(number.typed for number in numbers[:_NUMBERS_NAMED])
            rest = len(numbers) - _NUMBERS_NAMED
            return f"{_LABELS.get(field, field)} {named}{f' or {rest:,} more' if rest > 0 else ''}"
        case AnyOf(options) | Choice(options):
            return " or ".join(map(part, options))
        case All(required, excluded):
            return " but not ".join([" and ".join(map(part, required)), *map(part, excluded)])
        case OneOf(left, right):
            return f"{part(left)} or {part(right)}, but not both"
        case Proximity():
            return f"{part(node.left)} {_nearness(node)} {part(node.right)}"


def in_plain_words(tree: Node) -> str:
    return _words(tree, BODY)
