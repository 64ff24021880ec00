"""Reads bare numbers whose unit was given before them: in a table's heading, or as in `IR (cm-1): 3400, 1720`."""

import re
from collections.abc import Iterator
from decimal import Decimal

from priorlight.enrich.quantities.intervals import pair_up, quantities_of
from priorlight.enrich.quantities.page import Page
from priorlight.enrich.quantities.ratios import with_ratios
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.spotting import spot
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.patent import Quantity

_PLAIN_NUMBER = re.compile(r"\d{1,6}(?:\.\d{1,2}|\.\d{4,6})?|0\.\d{3}")
_SERIES = re.compile(r"[:=]\s?(?=[-−<>≤≥~]?\s?\d)")
_UNIT_BEFORE = re.compile(  # backward: thickness (nm), IR (KBr, cm-1), νmax cm-1
    r"\s?(?:[)\]](?P<bracketed>[^(\[,;]{1,16}?)(?:[(\[]|\s?[,;][^(\[]{0,24}[(\[])|(?P<bare>1\s?\^?[-−]\^?\s?mc)(?!\w))"
    r"\s?(?P<subject>[^\W\d]+(?: [^\W\d]{3,})?)?"
)
_NMR = re.compile("nmr|δ")
_REACH_OF_NMR = 50
_NUMBER = r"[-−<>≤≥~]?\s?\d{1,9}+(?:\.\d{1,9}+)?+(?:\s?×\s?10\^-?\d\d?)?"
_ITEM = re.compile(
    rf"(?P<value>{_NUMBER}(?:\s?(?:[-~±]|to)\s?{_NUMBER})?)(?![^\W\d]|[/:%]| (?!and )[^\W\d]|,\d{{3}}\b)"
    r"(?:\s?\([^()]{0,80}\))?(?P<more>,?\sand\s|,\s?)?"  # 3400 (br),
)


def read_cell(vocabulary: Vocabulary, page: Page, start: int, end: int, unit: Unit) -> list[Quantity]:
    """The values from `start` to `end`, which hold no words."""
    text = page.text[start:end]
    if _PLAIN_NUMBER.fullmatch(text):
        value = unit.to_stored(Decimal(text))
        return [Quantity(start, end, unit.property.unit, value, value, basis=unit.basis)]
    # What follows in brackets is a deviation, a count or the value in another unit.
    cell = Page(text[0] + text[1:].partition("(")[0], page.language)
    terms = spot(vocabulary, cell, everywhere=True).terms
    if unit.property.unit == "ratio":
        for term in terms:
            term.named = vocabulary.named["ratio"]
        terms = with_ratios(vocabulary, cell, terms)
    elif ":" in text:
        return []
    for term in terms:
        term.unit = term.unit or unit
    quantities = quantities_of(vocabulary, cell, pair_up(terms))
    for quantity in quantities:
        quantity.start += start
        quantity.end += start
    return quantities


def read_series(vocabulary: Vocabulary, page: Page) -> Iterator[Quantity]:
    """The values of each list that follows its unit and a colon."""
    for colon in _SERIES.finditer(page.text):
        if not (before := page.before(_UNIT_BEFORE, colon.start())):
            continue
        spelling = page.written(before, "bracketed" if before["bracketed"] else "bare")
        # (m) and (t) are a formula's variables.
        if (len(spelling) == 1 and spelling.isalpha()) or not (unit := vocabulary.units.named(spelling)):
            continue
        # The shifts of an NMR spectrum are given in ppm, but are no shares of anything.
        if unit.property.unit == "percent" and _NMR.search(page.lower, colon.start() - _REACH_OF_NMR, colon.end() + 1):
            continue
        subject = page.written(before, "subject").split()
        of = " ".join(word for word in subject if word.lower() not in vocabulary.wording.words["stop"]) or None
        position: int | None = colon.end()
        while position and (item := _ITEM.match(page.text, position)):
            for quantity in read_cell(vocabulary, page, *item.span("value"), unit):
                quantity.of = of
                yield quantity
            position = item.end() if item["more"] else None
