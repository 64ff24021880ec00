"""A checked query. Each leaf knows its fields, and each node that can be at fault its position in the query text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Literal

from priorlight.query.fields import homes
from priorlight.query.ranges import Interval

type Dialect = Literal["default", "ppubs"]
type Operator = Literal["ADJ", "NEAR", "WITH", "SAME"]
type Phrase = tuple[str, ...]
"""Words in a row, each a pattern as `patterns` defines them."""


@dataclass(frozen=True, slots=True)
class Options:
    dialect: Dialect = "default"
    approximate: bool = False
    """Whether values marked `about` are widened, and `room temperature` is read as a value."""


@dataclass(frozen=True, slots=True)
class SavedSet:
    """The query that a set number stands for."""

    text: str
    dialect: Dialect = "default"
    approximate: bool = False


type Sets = Callable[[int], SavedSet | None]


@dataclass(frozen=True, slots=True)
class Text:
    """A word or phrase, in any of its `forms`."""

    position: int
    typed: str
    fields: tuple[str, ...]
    forms: tuple[Phrase, ...]
    guesses: tuple[Phrase, ...] = ()
    """Forms made by rule, most of which nobody writes. They join `forms` if the index has them."""
    edits: int = 0
    """Words of the index that are within this many edits of the first form join `forms`."""
    quoted: bool = False
    cased: bool = False
    breaks: int = 0
    """How many sentence ends a form may read across, outside ADJ, NEAR and WITH: any of them may be false."""


@dataclass(frozen=True, slots=True)
class Range:
    position: int
    fields: tuple[str, ...]
    interval: Interval


@dataclass(frozen=True, slots=True)
class Everything:
    pass


@dataclass(frozen=True, slots=True)
class Classes:
    """The symbols from `first` to `last` in scheme order, each with all that its level holds. None is an open end."""

    field: str
    first: str | None
    last: str | None


@dataclass(frozen=True, slots=True)
class Codes:
    """A country, a kind, or a truncated class or number."""

    field: str
    pattern: str


@dataclass(frozen=True, slots=True)
class Dates:
    """Both ends are included. None is an open end."""

    field: str
    first: date | None
    last: date | None


@dataclass(frozen=True, slots=True)
class Number:
    typed: str
    key: str
    """What the index holds for it."""
    kind: str = ""

    def is_kind(self, kind: str) -> bool:
        """A kind that the query or the document leaves out fits any."""
        return not self.kind or not kind or self.kind == kind


@dataclass(frozen=True)
class Numbers:
    """Any of a list of publications or applications."""

    field: str
    numbers: tuple[Number, ...]
    linked: frozenset[str] = frozenset()
    """For `family` and `cited_by`, the keys that the listed documents lead to."""

    @cached_property
    def by_key(self) -> dict[str, list[Number]]:
        listed: dict[str, list[Number]] = {}
        for number in self.numbers:
            listed.setdefault(number.key, []).append(number)
        return listed


@dataclass(frozen=True, slots=True)
class All:
    required: tuple[Node, ...]
    excluded: tuple[Node, ...] = ()


@dataclass(frozen=True, slots=True)
class AnyOf:
    options: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class OneOf:
    left: Node
    right: Node


@dataclass(frozen=True, slots=True)
class Proximity:
    """A match runs from the first to the last word of its operands' matches. A negated one is its left operand's."""

    position: int
    operator: Operator
    distance: int
    left: Operand
    right: Operand
    negated: bool = False
    skips_stop_words: bool = False

    @property
    def counts_words(self) -> bool:
        return self.operator in ("ADJ", "NEAR")

    @property
    def longest_gap(self) -> int:
        """The most words between the operands of ADJ or NEAR. A bound on stop words keeps the engine quick."""
        return self.distance - 1 + (2 * self.distance + 8 if self.skips_stop_words else 0)

    @property
    def needs_two(self) -> bool:
        """Whether WITH or SAME joins two words, or two ranges of one unit: one occurrence cannot stand for both."""
        options = (one for side in (self.left, self.right) for one in alternatives(side))
        kinds = {one.interval.unit if isinstance(one, Range) else type(one) for one in options}
        return not self.negated and len(kinds) == 1 and Proximity not in kinds


@dataclass(frozen=True, slots=True)
class Choice:
    """An OR group that is an operand of proximity."""

    options: tuple[Operand, ...]


type Operand = Text | Range | Proximity | Choice
type Metadata = Classes | Codes | Dates | Numbers
type Node = Operand | Metadata | Everything | All | AnyOf | OneOf


def alternatives(node: Operand) -> tuple[Operand, ...]:
    return node.options if isinstance(node, Choice) else (node,)


def homes_of(operand: Operand) -> list[str]:
    """The stored fields in which an operand can match."""
    match operand:
        case Choice(options):
            return list(dict.fromkeys(home for option in options for home in homes_of(option)))
        case Proximity():
            right = homes_of(operand.right)
            return [home for home in homes_of(operand.left) if operand.negated or home in right]
        case _:
            return list(homes(operand.fields))


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case All(required, excluded):
            return required + excluded
        case AnyOf(options) | Choice(options):
            return options
        case OneOf() | Proximity():
            return node.left, node.right
        case _:
            return ()


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def rewrite[N: Node](node: N, change: Callable[[Node], Node], *, wanted_only: bool = False) -> N:
    """The tree with each leaf changed. `wanted_only` leaves alone those that can count against a document."""

    def again[C: Node](child: C, wanted: bool = True) -> C:
        return rewrite(child, change, wanted_only=wanted_only) if wanted or not wanted_only else child

    changed: Node
    match node:
        case All(required, excluded):
            changed = All(tuple(map(again, required)), tuple(again(one, wanted=False) for one in excluded))
        case AnyOf(options):
            changed = AnyOf(tuple(map(again, options)))
        case Choice(operands):
            changed = Choice(tuple(map(again, operands)))
        case OneOf(left, right):
            changed = OneOf(again(left, wanted=False), again(right, wanted=False))
        case Proximity():
            changed = replace(node, left=again(node.left), right=again(node.right, wanted=not node.negated))
        case _:
            changed = change(node)
    return changed  # type: ignore[return-value]  # `change` keeps each leaf's class


def closed(tree: Node) -> Node:
    """The query with `closed()` around each range that it asks for."""

    def close(leaf: Node) -> Node:
        return replace(leaf, interval=replace(leaf.interval, closed=True)) if isinstance(leaf, Range) else leaf

    return rewrite(tree, close, wanted_only=True)
