"""Runs a query on one record, and tells what makes it true."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import batched, chain, groupby

from priorlight.ingest.classes import class_symbol
from priorlight.ingest.numbers import comparison_key, publication
from priorlight.patent import Patent
from priorlight.query import patterns
from priorlight.query.classes import levels, order_bounds, scheme_order
from priorlight.query.fields import BODY, INDEPENDENT, homes, parts_of, passages_of
from priorlight.query.matching import Matcher, ValueMark, WordMark
from priorlight.query.tree import (
    All,
    AnyOf,
    Choice,
    Classes,
    Codes,
    Dates,
    Everything,
    Metadata,
    Node,
    Numbers,
    OneOf,
    Operand,
    Proximity,
    Range,
    Text,
    homes_of,
    walk,
)
from priorlight.query.words import fold_utf8
from priorlight.store.document import class_codes, family_keys
from priorlight.store.record import Record, lines_of, read_line

_SIFTED_AT_ONCE = 48


@dataclass(frozen=True, slots=True)
class Matched:
    """A match that starts in the passage `first` of a stored field, with marks that count from `matcher`'s start."""

    home: str
    first: int
    matcher: Matcher
    marks: frozenset[WordMark | ValueMark]


@dataclass(frozen=True, slots=True)
class Reason:
    """A word, range or proximity that holds, with its matches. They are found as they are asked for."""

    node: Operand
    matches: Iterator[Matched]


@dataclass(frozen=True, slots=True)
class Fact:
    """A class, date, code or number of the record that the query asks for."""

    field: str
    value: str


def _numbers(node: Numbers, patent: Patent) -> list[str]:
    keys, key = node.by_key, comparison_key(patent.id)
    match node.field:
        case "id":
            kind = number.kind if (number := publication(patent.id)) else ""
            return [patent.id] if any(listed.is_kind(kind) for listed in keys.get(key, ())) else []
        case "application":
            return [patent.application] if patent.application in keys and patent.application else []
        case "cites":
            return [cited for cited in patent.cites if comparison_key(cited) in keys]
        case "family":
            return [shared for shared in family_keys(patent) if shared in node.linked]
        case _:
            return [patent.id] if key in node.linked else []


def _values(node: Metadata, patent: Patent) -> list[str]:
    if isinstance(node, Numbers):
        return _numbers(node, patent)
    if isinstance(node, Dates):
        day = {"published": patent.published, "filed": patent.filed, "priority": patent.priority}[node.field]
        return [day.isoformat()] if day and (node.first or day) <= day <= (node.last or day) else []
    symbols = list(filter(None, map(class_symbol, class_codes(patent).get(node.field, ()))))
    if isinstance(node, Classes):
        first, past_last = order_bounds(node)
        return [symbol for symbol in symbols if first <= scheme_order(symbol) < past_last]
    fits, number = patterns.compiled(node.pattern).match, publication(patent.id)
    code = {"id": patent.id, "country": number and number.country, "kind": number and number.kind}.get(node.field)
    return [code] if code and fits(code) else [one for one in symbols if any(map(fits, levels(one).values()))]


def reach(node: Operand) -> int:
    """How many passages away from one of its words a match can depend on the text."""
    return sum(one.distance - 1 for one in walk(node) if isinstance(one, Proximity) and not one.counts_words)


class Field:
    """One stored field of a record. A passage is unpacked and cut into words only once it may match."""

    def __init__(self, home: str, lines: list[bytes]) -> None:
        self._home = home
        self._lines = lines
        self.passage = cache(lambda number: read_line(lines[number]))
        self._folded: list[bytes] = []
        self._matchers: dict[tuple[int, int], Matcher] = {}
        self._matches: dict[tuple[int, int, int], list[Matched]] = {}

    @cached_property
    def _claim_parts(self) -> list[str | None]:
        return parts_of(self._home, list(map(self.passage, range(len(self._lines)))))

    def _part_of(self, number: int) -> str | None:
        """Only a claim's part depends on the other passages."""
        return self._claim_parts[number] if self._home == "claims" else parts_of(self._home, [self.passage(number)])[0]

    def _having(self, literal: str, numbers: Iterable[int]) -> list[int]:
        wanted, folded = literal.casefold().encode(), self._folded
        return [number for number in numbers if wanted in folded[number]]

    def _in_parts(self, leaf: Text | Range, numbers: Sequence[int]) -> list[int]:
        """A packed line names its section and its sentences' roles."""
        parts = homes(leaf.fields).get(self._home, frozenset())
        if parts is None or INDEPENDENT in parts:
            return list(numbers)
        return sorted({number for part in parts for number in self._having(f'"{part}"', numbers)})

    def _sifted(self, node: Operand, numbers: Sequence[int], around: int = 0) -> list[int]:
        """Those of the passages whose packed lines have the letters and units that a match needs.

        With `around`, only the leftmost operand must be in the passage, and the others within so many passages of it.
        """
        match node:
            case Text():
                literals = {tuple(map(patterns.longest_literal, form)) for form in node.forms}
                inside = self._in_parts(node, numbers)
                each = (reduce(lambda some, one: self._having(one, some), form, inside) for form in literals)
                return sorted(set().union(*each))
            case Range():
                return self._having(f'"{node.interval.unit}"', self._in_parts(node, numbers))
            case Choice(options):
                return sorted(set().union(*(self._sifted(option, numbers, around) for option in options)))
            case Proximity():
                with_left = self._sifted(node.left, numbers, around)
                if node.negated:
                    return with_left
                with_right = self._sifted(node.right, self._widened(with_left, around), around)
                return sorted(set(with_left).intersection(self._widened(with_right, around)))

    def _widened(self, numbers: list[int], by: int) -> list[int]:
        count = len(self._lines)
        return sorted({near for one in numbers for near in range(max(0, one - by), min(count, one + by + 1))})

    def _has_values(self, node: Operand, number: int) -> bool:
        """Whether the passage has the quantities that a match needs."""
        match node:
            case Range(interval=interval):
                passage = self.passage(number)
                kinds = ((passage.quantities, False), (passage.implied, True))
                return any(interval.accepts(one, implied=implied) for some, implied in kinds for one in some)
            case Proximity():
                return self._has_values(node.left, number) and (node.negated or self._has_values(node.right, number))
        return True

    def _matched(self, node: Operand, first: int, end: int) -> list[Matched]:
        if (first, end) not in self._matchers:
            passages = list(map(self.passage, range(first, end)))
            self._matchers[first, end] = Matcher(self._home, passages, lambda number: self._part_of(first + number))
        if (key := (id(node), first, end)) not in self._matches:
            matcher = self._matchers[first, end]
            self._matches[key] = [Matched(self._home, first, matcher, match.marks) for match in matcher.matches(node)]
        return self._matches[key]

    def _fold_up_to(self, end: int) -> None:
        self._folded += map(fold_utf8, self._lines[len(self._folded) : end])

    def _matches_across(self, node: Operand, around: int) -> Iterator[Matched]:
        self._fold_up_to(len(self._lines))
        needed = self._widened(self._sifted(node, range(len(self._lines)), around), around)
        for _, numbered in groupby(enumerate(needed), lambda pair: pair[1] - pair[0]):
            run = [number for _, number in numbered]
            yield from self._matched(node, run[0], run[-1] + 1)

    def matches(self, node: Operand, only: int | None = None) -> Iterator[Matched]:
        """The node's matches in all passages, or in `only` one if its `reach` is none."""
        if around := reach(node):
            yield from self._matches_across(node, around)
            return
        for numbers in batched(range(len(self._lines)) if only is None else [only], _SIFTED_AT_ONCE, strict=False):
            self._fold_up_to(numbers[-1] + 1)
            for number in self._sifted(node, numbers):
                if self._has_values(node, number):
                    yield from self._matched(node, number, number + 1)


class Reading:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._fields: dict[str, Field] = {}

    def field(self, home: str) -> Field:
        if home not in self._fields:
            lines = self._record.lines(home) if home in BODY else lines_of(passages_of(self._record.head, home))
            self._fields[home] = Field(home, lines)
        return self._fields[home]

    def reasons(self, node: Node, *, known_true: bool = False) -> list[Reason | Fact] | None:
        """What makes the node true, or None if it is false. `known_true` saves searching for what must be absent."""
        match node:
            case Everything():
                return []
            case Classes() | Codes() | Dates() | Numbers():
                return [Fact(node.field, value) for value in _values(node, self._record.head)] or None
            case All():
                return self._of_all(node, known_true)
            case AnyOf(options):
                holding = [found for option in options if (found := self.reasons(option)) is not None]
                return list(chain.from_iterable(holding)) if holding else None
            case OneOf():
                left, right = self.reasons(node.left), self.reasons(node.right)
                return left if right is None else right if left is None else None
            case _:
                matches = (one for home in homes_of(node) for one in self.field(home).matches(node))
                first = next(matches, None)
                return None if first is None else [Reason(node, chain([first], matches))]

    def _of_all(self, node: All, known_true: bool) -> list[Reason | Fact] | None:
        reasons: list[Reason | Fact] = []
        for required in node.required:
            if (found := self.reasons(required, known_true=known_true)) is None:
                return None
            reasons += found
        return reasons if known_true or all(self.reasons(one) is None for one in node.excluded) else None
