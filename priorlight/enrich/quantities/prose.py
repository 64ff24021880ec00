"""Reads the quantities of running text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter

from priorlight.enrich.quantities.cells import read_series
from priorlight.enrich.quantities.intervals import Interval, pair_up, quantities_of, quantity_of
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.sifting import sift
from priorlight.enrich.quantities.spotting import spot
from priorlight.enrich.quantities.subjects import describe
from priorlight.enrich.quantities.terms import Term
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.enrich.quantities.wording import Link
from priorlight.patent import Basis, Quantity

_EITHER_WAY = re.compile(r"[., ](?<=\d.)\d{3}(?!\d)")
_START = attrgetter("start")
_LONGEST_LINK = 20


@dataclass(slots=True)
class Reading:
    quantities: list[Quantity] = field(default_factory=list)
    implied: list[Quantity] = field(default_factory=list)


def page_of(vocabulary: Vocabulary, text: str, language: str | None) -> Page:
    """Where the language is not given and decides a number, the text's own words tell it."""
    if language is None and _EITHER_WAY.search(text):
        foreign = vocabulary.wording.words["decimal comma"].intersection(text.split())
        language = "de" if len(foreign) > 1 else None  # French numbers are read as German ones are
    return Page(text, language)


def read_prose(vocabulary: Vocabulary, page: Page, sentences: list[int]) -> Reading:
    spotted = spot(vocabulary, page)
    reading = Reading()
    if spotted.terms and (terms := sift(vocabulary, page, spotted.terms)):
        reading.quantities = quantities_of(vocabulary, page, pair_up(terms))
        reading.quantities.sort(key=_START)
        describe(vocabulary, page, reading.quantities, sentences)
        _announced_bases(vocabulary, page, reading.quantities, sentences)
    if (":" in page.text or "=" in page.text) and (series := list(read_series(vocabulary, page))):
        reading.quantities = merged(reading.quantities, series)
    if spotted.rooms:
        reading.implied = _room_temperatures(vocabulary, page, spotted.rooms, reading.quantities)
    return reading


def merged(written: list[Quantity], headed: Iterable[Quantity]) -> list[Quantity]:
    """Both in order. A value that has a unit of its own does not take its heading's."""

    def is_free(quantity: Quantity) -> bool:
        before = bisect_left(written, quantity.end, key=_START)
        return not before or written[before - 1].end <= quantity.start

    return sorted([*written, *filter(is_free, headed)], key=_START)


def _announced_bases(vocabulary: Vocabulary, page: Page, quantities: list[Quantity], sentences: list[int]) -> None:
    """Gives `in weight percent` to the plain percentages after it in its sentence, and `molar` to its ratio."""
    plain = [quantity for quantity in quantities if quantity.unit in {"percent", "ratio"} and not quantity.basis]
    if not plain:
        return
    announced: dict[str, list[tuple[int, Basis]]] = {"percent": [], "ratio": []}
    for found in vocabulary.wording.announcement.finditer(f" {page.lower[: plain[-1].start]}"):
        if basis := vocabulary.wording.basis_in(found[0]):
            announced["ratio" if "ratio" in found[0] else "percent"].append((found.end() - 1, basis))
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
        after = bisect_right(quantities, room.start, key=_START)
        for other in quantities[max(0, after - 1) : after + 1]:
            start, end = min(other.end, room.end), max(other.start, room.start)
            link = vocabulary.wording.link(page.lower[start:end].lstrip(".")) if end - start < _LONGEST_LINK else None
            between = link is Link.AND and "between" in page.lower[max(0, min(other.start, room.start) - 8) : start]
            if other.unit == "kelvin" and (link is Link.RANGE or between):
                ends = [value for value in (other.low, other.high, quantity.low, quantity.high) if value is not None]
                start, end = min(other.start, room.start), max(other.end, room.end)
                quantity = replace(quantity, start=start, end=end, low=min(ends), high=max(ends))
        quantity.of = "temperature"
        implied.append(quantity)
    return implied
