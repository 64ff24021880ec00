"""Writes a checked query out, with every bracket, form and SI range."""

import math
from collections.abc import Iterable

from priorlight.query import patterns
from priorlight.query.fields import BODY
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
)

_BASES = {"mass": " by mass", "volume": " by volume", "mole": " by mole", "atom": " by atom", None: ""}


def _group(operator: str, parts: Iterable[str]) -> str:
    listed = list(dict.fromkeys(parts))
    return listed[0] if len(listed) == 1 else f"({f' {operator} '.join(listed)})"


def _interval(interval: Interval) -> str:
    low, high = (
        "*" if math.isinf(number) else f"{number:.12g} {interval.unit}" for number, _ in (interval.low, interval.high)
    )
    text = f"{'{' if interval.low[1] else '['}{low} TO {high}{'}' if interval.high[1] else ']'}{_BASES[interval.basis]}"
    text = text if interval.relation == "overlaps" else f"{interval.relation}({text})"
    text = f"closed({text})" if interval.closed else text
    return f"of({interval.of}, {text})" if interval.of else text


def _text(text: Text) -> str:
    forms = _group("OR", (f'"{patterns.as_typed(" ".join(form))}"' for form in text.forms))
    return f"case({forms})" if text.cased else forms


def _in_fields(fields: tuple[str, ...], text: str) -> str:
    return text if fields == BODY else f"{','.join(fields)}:{text}"


def _bracketed(node: Node) -> str:
    match node:
        case Text():
            return _in_fields(node.fields, _text(node))
        case Range():
            return _in_fields(node.fields, _interval(node.interval))
        case Everything():
            return "*"
        case Classes(field, first, last) | Dates(field, first, last):
            return f"{field}:{first}" if first and first == last else f"{field}:[{first or '*'} TO {last or '*'}]"
        case Codes(field, pattern):
            return f"{field}:{patterns.as_typed(pattern)}"
        case Numbers(field, numbers):
            return f"{field}:{_group('OR', (f'"{number.key}{number.kind}"' for number in numbers))}"
        case AnyOf(options) | Choice(options):
            return _group("OR", map(_bracketed, options))
        case All(required, excluded):
            return f"({' NOT '.join([' AND '.join(map(_bracketed, required)), *map(_bracketed, excluded)])})"
        case OneOf(left, right):
            return f"({_bracketed(left)} XOR {_bracketed(right)})"
        case Proximity():
            operator = f"{'NOT ' * node.negated}{node.operator}{node.distance if node.distance > 1 else ''}"
            return f"({_bracketed(node.left)} {operator} {_bracketed(node.right)})"


def render(tree: Node) -> str:
    text = _bracketed(tree)
    return text[1:-1] if text.startswith("(") else text
