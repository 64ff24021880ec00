"""Reads the quantities of running text."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace

from priorlight.enrich.quantities.intervals import (
    Interval,
    as_difference,
    pair_up,
    quantity_of,
    share_bounds,
    share_units,
)
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.sifting import sift
from priorlight.enrich.quantities.spotting import spot
from priorlight.enrich.quantities.subjects import describe
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link
from priorlight.patent import Basis, Quantity

_EITHER_WAY = re.compile(r"\d[.,]\d{3}(?!\d)")
_WORD = re.compile(r"\w+")
_REACH_OF_NOUN = 60


@dataclass(slots=True)
class Reading:
    quantities: list[Quantity] = field(default_factory=list)
    implied: list[Quantity] = field(default_factory=list)


def page_of(vocabulary: Vocabulary, text: str, language: str | None) -> Page:
    """Where the language is not given and decides a number, the text's own words tell it."""
    if language is None and _EITHER_WAY.search(text):
        foreign = vocabulary.wording.words["decimal comma"].intersection(text.split())
        if len(foreign) > 1:
            return Page(text, "de")
    return Page(text, language)


def read_prose(vocabulary: Vocabulary, page: Page, sentences: list[int]) -> Reading:
    spotted = spot(vocabulary, page)
    reading = Reading()
    intervals = pair_up(sift(vocabulary, page, spotted.terms)) if spotted.terms else []
    if intervals:
        reading.quantities = quantities_of(vocabulary, page, intervals)
        describe(vocabulary, page, reading.quantities, sentences)
        _announced_bases(vocabulary, page, reading.quantities, sentences)
    if spotted.rooms:
        reading.implied = _room_temperatures(vocabulary, page, spotted.rooms, reading.quantities)
    return reading


def quantities_of(vocabulary: Vocabulary, page: Page, intervals: list[Interval]) -> list[Quantity]:
    share_units(intervals)
    share_bounds(intervals)
    quantities = []
    difference = False
    for interval in intervals:
        first, last = interval.first, interval.last
        if first.unit is None or last.unit is None:
            continue
        measured = last.unit.property
        if f"{first.bound_words} {measured.name}" in vocabulary.wording.words["no bound"]:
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
    if wording.difference_after.match(page.lower, interval.last.end):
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


def _announced_bases(vocabulary: Vocabulary, page: Page, quantities: list[Quantity], sentences: list[int]) -> None:
    """Gives `in weight percent` to the plain percentages after it in its sentence, and `molar` to its ratio."""
    plain = [quantity for quantity in quantities if quantity.unit in {"percent", "ratio"} and not quantity.basis]
    if not plain:
        return
    announced: dict[str, list[tuple[int, Basis]]] = {"percent": [], "ratio": []}
    for found in vocabulary.wording.announcement.finditer(page.lower):
        if basis := vocabulary.wording.basis_in(found[0]):
            announced["ratio" if "ratio" in found[0] else "percent"].append((found.end(), basis))
    for quantity in plain:
        earlier = announced[quantity.unit]
        if count := bisect_right(earlier, quantity.start, key=lambda announcement: announcement[0]):
            end, basis = earlier[count - 1]
            if bisect_right(sentences, end) == bisect_right(sentences, quantity.start):
                quantity.basis = basis


def _room_temperatures(
    vocabulary: Vocabulary, page: Page, rooms: list[Term], quantities: list[Quantity]
) -> list[Quantity]:
    """Room temperature, or the range from it to the temperature beside it."""
    implied = []
    for room in rooms:
        if not (quantity := quantity_of(Interval(room, room))):
            continue
        after = bisect_right(quantities, room.start, key=lambda other: other.start)
        for other in quantities[max(0, after - 1) : after + 1]:
            start, end = min(other.end, room.end), max(other.start, room.start)
            link = vocabulary.wording.link(page.lower[start:end].lstrip(".")) if end - start < _REACH_OF_NOUN else None
            between = link is Link.AND and "between" in page.lower[max(0, min(other.start, room.start) - 8) : start]
            if other.unit == "kelvin" and (link is Link.RANGE or between):
                ends = [value for value in (other.low, other.high, quantity.low, quantity.high) if value is not None]
                start, end = min(other.start, room.start), max(other.end, room.end)
                quantity = replace(quantity, start=start, end=end, low=min(ends), high=max(ends))
        quantity.of = "temperature"
        implied.append(quantity)
    return implied
