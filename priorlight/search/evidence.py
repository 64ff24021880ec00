"""The passages that make a query true for a document, with each word and quantity marked."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from priorlight.patent import Basis, Location, Passage, Section
from priorlight.query.fields import BODY
from priorlight.query.layout import Value
from priorlight.query.matching import WordMark
from priorlight.query.ranges import Interval, loose_reading
from priorlight.query.tree import Node, closed, homes_of
from priorlight.search.reasons import Fact, Matched, Reading, Reason, reach
from priorlight.store.record import Record
lazy from priorlight.enrich.quantities import in_unit

type _Key = tuple[str, int]
"""A stored field, and the number of a passage in it."""


@dataclass(frozen=True, slots=True)
class Converted:
    """A quantity in the unit that the query used. An open end is None."""

    unit: str
    low: float | None
    high: float | None
    low_strict: bool
    high_strict: bool
    basis: Basis | None
    of: str | None
    widened: bool
    """Whether this is the `approximate` option's reading, without which the quantity would not match."""


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    text: str
    """As written."""
    quantity: Converted | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    """A whole passage, or one name, keyword, class, date or number."""

    field: str
    location: str
    """As a searcher would cite it: `claim 3`, `[0042] examples`."""
    text: str
    marks: list[Mark]
    index: int = 0
    """The passage's place in its field, from 0."""
    number: str | None = None
    section: Section | None = None


def _converted(value: Value, interval: Interval) -> Converted:
    quantity = value.quantity
    widened = value.implied or not interval.holds(quantity)
    read = (widened and loose_reading(quantity, implied=value.implied)) or quantity
    low, high = (
        None if end is None else in_unit(end, interval.typed_unit, stored_as=read.unit) for end in (read.low, read.high)
    )
    return Converted(interval.typed_unit, low, high, read.low_strict, read.high_strict, read.basis, read.of, widened)


def _marks(matched: Matched) -> Iterator[tuple[_Key, Mark]]:
    layout = matched.matcher.layout
    for mark in matched.marks:
        if isinstance(mark, WordMark):
            passage, quantity = layout.passage_of(layout.sentence_of(mark.first)), None
            start = int(layout.words.starts[mark.first]) - layout.offsets[passage]
            end = int(layout.words.ends[mark.last]) - layout.offsets[passage]
        else:
            value = layout.sites[mark.site].values[mark.value]
            passage, quantity = value.passage, _converted(value, mark.interval)
            start, end = value.quantity.start, value.quantity.end
        yield (
            (matched.home, matched.first + passage),
            Mark(start, end, layout.passages[passage].text[start:end], quantity),
        )


def _chosen(reasons: list[Reason], limit: int) -> tuple[dict[_Key, set[Mark]], bool]:
    """Takes a match of each reason in turn, so that each is shown. Also tells whether the limit stopped it."""
    chosen: dict[_Key, set[Mark]] = {}
    waiting = deque((reason.matches, True) for reason in reasons)
    while waiting and (len(chosen) < limit or waiting[0][1]):
        matches, _ = waiting.popleft()
        if matched := next(matches, None):
            for key, mark in _marks(matched):
                chosen.setdefault(key, set()).add(mark)
            waiting.append((matches, False))
    return chosen, bool(waiting)


def _complete(chosen: dict[_Key, set[Mark]], reasons: list[Reason], reading: Reading) -> None:
    """A passage that was chosen for one reason also shows the others that it holds."""
    for node in (reason.node for reason in reasons if not reach(reason.node)):
        searched = homes_of(node)
        for (home, index), marks in chosen.items():
            for matched in reading.field(home).matches(node, only=index) if home in searched else ():
                marks.update(mark for _, mark in _marks(matched))


def _passage(key: _Key, passage: Passage, marks: set[Mark]) -> Evidence:
    home, index = key
    location = str(Location(home, index, passage.number, passage.section)) if home in BODY else home
    ordered = sorted(marks, key=lambda mark: (mark.start, mark.end, mark.quantity is None))
    return Evidence(home, location, passage.text, ordered, index, passage.number, passage.section)


def evidence(tree: Node, record: Record, limit: int) -> tuple[list[Evidence], bool]:
    """For a hit of `tree`, its evidence and whether the limit stopped the search for more.

    There are `limit` passages at most, unless it takes more to show every part of the query once. Open-ended values
    are shown only for a hit that depends on them.
    """
    reading = Reading(record)
    strict = closed(tree)
    found = (reading.reasons(strict) if strict != tree else None) or reading.reasons(tree, known_true=True) or []
    reasons = [one for one in found if isinstance(one, Reason)]
    chosen, limited = _chosen(reasons, limit)
    if len(reasons) > 1:
        _complete(chosen, reasons, reading)
    in_order = sorted(chosen, key=lambda key: ((*BODY, key[0]).index(key[0]), key))
    passages = [_passage(key, reading.field(key[0]).passage(key[1]), chosen[key]) for key in in_order]
    facts = dict.fromkeys(one for one in found if isinstance(one, Fact))
    return passages + [Evidence(f.field, f.field, f.value, [Mark(0, len(f.value), f.value)]) for f in facts], limited
