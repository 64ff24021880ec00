"""Runs a query on one record, and tells what makes it true."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from priorlight.ingest.classes import class_symbol
from priorlight.ingest.numbers import comparison_key, publication
from priorlight.patent import Passage, Patent
from priorlight.query import patterns
from priorlight.query.classes import levels, order_bounds, scheme_order
from priorlight.query.fields import parts_of, passages_of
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
from priorlight.query.words import fold_text
from priorlight.store.document import class_codes, family_keys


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


type _Sieve = Callable[[str, set[str]], bool]


def _sieve(node: Operand) -> _Sieve:
    """A quick test of folded text and its units, which passes wherever the node can match."""
    match node:
        case Text():
            needles = [[patterns.longest_literal(word).casefold() for word in form] for form in node.forms]
            return lambda text, _: any(all(map(text.__contains__, form)) for form in needles)
        case Range():
            return lambda _, units: node.interval.unit in units
        case Choice(options):
            sieves = list(map(_sieve, options))
            return lambda text, units: any(sieve(text, units) for sieve in sieves)
        case Proximity():
            left, right = _sieve(node.left), _sieve(node.right)
            return left if node.negated else lambda text, units: left(text, units) and right(text, units)


def crosses_passages(node: Operand) -> bool:
    return any(isinstance(one, Proximity) and not one.counts_words and one.distance > 1 for one in walk(node))


class Field:
    """One stored field of a record. Cutting text into words is the slow step, so it waits until a passage may match."""

    def __init__(self, home: str, passages: list[Passage]) -> None:
        self.home = home
        self.passages = passages
        self._contents: dict[int, tuple[str, set[str]]] = {}
        self._matchers: dict[tuple[int, int], Matcher] = {}

    @cached_property
    def _parts(self) -> list[str | None]:
        return parts_of(self.home, self.passages)

    def _content(self, number: int) -> tuple[str, set[str]]:
        if number not in self._contents:
            passage = self.passages[number]
            units = {quantity.unit for quantity in chain(passage.quantities, passage.implied)}
            self._contents[number] = fold_text(passage.text), units
        return self._contents[number]

    def _matched(self, node: Operand, first: int, end: int) -> Iterator[Matched]:
        if (first, end) not in self._matchers:
            self._matchers[first, end] = Matcher(self.home, self.passages[first:end], lambda n: self._parts[first + n])
        matcher = self._matchers[first, end]
        return (Matched(self.home, first, matcher, match.marks) for match in matcher.matches(node))

    def matches(self, node: Operand, only: int | None = None) -> Iterator[Matched]:
        """The node's matches in all passages, or in `only` one."""
        if crosses_passages(node):
            yield from self._matched(node, 0, len(self.passages))
            return
        sieve = _sieve(node)
        for number in range(len(self.passages)) if only is None else (only,):
            if sieve(*self._content(number)):
                yield from self._matched(node, number, number + 1)


class Reading:
    def __init__(self, patent: Patent) -> None:
        self._patent = patent
        self._fields: dict[str, Field] = {}

    def field(self, home: str) -> Field:
        if home not in self._fields:
            self._fields[home] = Field(home, passages_of(self._patent, home))
        return self._fields[home]

    def reasons(self, node: Node, *, known_true: bool = False) -> list[Reason | Fact] | None:
        """What makes the node true, or None if it is false. `known_true` saves searching for what must be absent."""
        match node:
            case Everything():
                return []
            case Classes() | Codes() | Dates() | Numbers():
                return [Fact(node.field, value) for value in _values(node, self._patent)] or None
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
