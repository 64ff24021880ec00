"""Joins terms into intervals, shares units along lists, and converts the ends."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link
from priorlight.patent import Quantity

LISTING = frozenset({Link.AND, Link.OR, Link.COMMA})

_WORD = re.compile(r"\w+")
_AGE = re.compile(r"\b(?:aged?|old|adults|patients|people|subjects)\b")
_REACH_OF_NOUN = 60
_SMALLEST, _LARGEST = 1e-99, 1e99


@dataclass(slots=True)
class Interval:
    """One term, which is then both `first` and `last`, or two."""

    first: Term
    last: Term


def pair_up(terms: list[Term]) -> list[Interval]:
    intervals: list[Interval] = []
    for term in terms:
        previous = intervals[-1] if intervals else None
        if previous and previous.first is previous.last and _closes(previous.first, term):
            previous.last = term
        else:
            intervals.append(Interval(term, term))
    return intervals


def _closes(first: Term, second: Term) -> bool:
    if second.link is None or (first.unit and second.unit and first.unit.property is not second.unit.property):
        return False
    if first.unit and not second.unit and not first.named:
        return False
    if second.link is Link.RANGE or (second.link is Link.AND and first.between):
        return True
    if second.bound is None or second.link not in {Link.AND, Link.COMMA, Link.TOUCH}:
        return False
    if first.bound is None:  # from 150 K up to 200 K
        return (
            second.link is Link.TOUCH and not second.bound.lower and (first.unit is not None or first.low < second.low)
        )
    if first.bound.lower == second.bound.lower:
        return False
    lower, upper = (first, second) if first.bound.lower else (second, first)
    if lower.unit and upper.unit:  # "below 5 °C and above 40 °C" leaves out what lies between
        return lower.unit.to_stored(lower.low) <= upper.unit.to_stored(upper.high)
    return lower.low <= upper.high


def _share_units(intervals: list[Interval]) -> None:
    """Gives each bare number the unit that follows it in its range or list."""
    following: Term | None = None
    for interval in reversed(intervals):
        first, last = interval.first, interval.last
        if not last.unit and following and following.unit and _shares(interval, following):
            last.unit = following.unit
        first.unit = first.unit or last.unit
        following = first


def _shares(interval: Interval, following: Term) -> bool:
    if following.link is Link.TIMES:  # 10 × 20 mm, but not washed with 3 × 20 mL
        return following.unit is not None and following.unit.property.unit in {"meter", "pixel"}
    if following.link is Link.RESTATED:
        return interval.first is not interval.last or interval.first.bound is not None
    return following.link in LISTING or following.link in {Link.SLASH, Link.RANGE}


def _share_bounds(intervals: list[Interval]) -> None:
    """In `at least about 80%, 90% or 95%`, the words before the first value hold for all."""
    for previous, interval in pairwise(intervals):
        first, term = previous.first, interval.first
        if term.link in LISTING and first.unit and term.unit and first.unit.property is term.unit.property:
            term.approximate = term.approximate or first.approximate
            if first.bound_words and not term.bound and first is previous.last and term is interval.last:
                term.bound, term.bound_words = first.bound, first.bound_words


def as_difference(vocabulary: Vocabulary, unit: Unit) -> Unit:
    return Unit(vocabulary.catalogue.properties["delta_degC"], unit.step, Fraction(0), None)


def quantity_of(interval: Interval) -> Quantity | None:
    """None without a unit, or for a value too large or small to be meant."""
    first, last = interval.first, interval.last
    if first.unit is None or last.unit is None:
        return None
    low = first.unit.to_stored(first.low)
    high = low if last.high is first.low else last.unit.to_stored(last.high)
    if not all(end == 0 or _SMALLEST <= abs(end) <= _LARGEST for end in (low, high)):
        return None
    quantity = Quantity(first.start, last.end, last.unit.property.unit, low, high)
    quantity.basis = last.unit.basis or first.unit.basis
    quantity.approximate = first.approximate or last.approximate
    if first is not last:
        if low > high:
            first, last, quantity.low, quantity.high = last, first, high, low
        quantity.low_strict = low != high and bool(first.bound and first.bound.lower and first.bound.strict)
        quantity.high_strict = low != high and bool(last.bound and not last.bound.lower and last.bound.strict)
    elif first.bound and not first.tolerance:
        if first.bound.lower:
            quantity.high, quantity.low_strict = None, first.bound.strict
        else:
            quantity.low, quantity.high_strict = None, first.bound.strict
    return quantity


def quantities_of(vocabulary: Vocabulary, page: Page, intervals: list[Interval]) -> list[Quantity]:
    _share_units(intervals)
    _share_bounds(intervals)
    quantities = []
    difference = False
    for interval in intervals:
        first, last = interval.first, interval.last
        if first.unit is None or last.unit is None:
            continue
        measured = last.unit.property
        if f"{first.bound_words} {measured.name}" in vocabulary.wording.words["no bound"] and not _is_age(
            page, interval
        ):
            first.bound, first.start = None, first.digits
        difference = measured.unit == "kelvin" and (
            (difference and first.link is not None) or _is_difference(vocabulary, page, interval)
        )
        if difference:
            first.unit, last.unit = as_difference(vocabulary, first.unit), as_difference(vocabulary, last.unit)
        if quantity := quantity_of(interval):
            if first.named and first.named.unit is first.unit and measured.unit != "ratio":
                quantity.of = first.named.name
            quantity.of = quantity.of or first.variable
            quantities.append(quantity)
    return quantities


def _is_difference(vocabulary: Vocabulary, page: Page, interval: Interval) -> bool:
    first, wording = interval.first, vocabulary.wording
    if first.tolerance or first.word in wording.words["difference before"]:
        return True
    if wording.difference_after.match(page.text, interval.last.end):
        return True
    if first.bound_words in wording.words["difference before"] and first is interval.last:  # within 5 °C
        return True
    if first.word in {"to", "at", "from"} and first.bound is None:
        return False
    nouns = vocabulary.catalogue.nouns
    for word in reversed(_WORD.findall(page.lower, max(0, first.start - _REACH_OF_NOUN), first.start)):
        if word in nouns["delta_degC"]:
            return word in {"difference", "differential", "δt"} or first.word == "of"
        if word in {"at", "to"} or word.isdigit():
            break
    return False


def _is_age(page: Page, interval: Interval) -> bool:
    """`over 65 years of age` is a bound, though `dried over 2 days` is none."""
    return _AGE.search(page.lower, interval.first.start - 12, interval.last.end + 8) is not None
