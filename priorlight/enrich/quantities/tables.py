"""Reads a table, whose cells take their unit and subject from the headings of their column or row."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate

from priorlight.enrich.quantities.headings import Heading, column_headings, row_heading
from priorlight.enrich.quantities.intervals import pair_up
from priorlight.enrich.quantities.page import CELL_WALL, Page
from priorlight.enrich.quantities.prose import Reading, quantities_of, read_prose
from priorlight.enrich.quantities.scales import Unit
from priorlight.enrich.quantities.sifting import with_ratios
from priorlight.enrich.quantities.spotting import spot
from priorlight.enrich.quantities.vocabulary import Vocabulary
from priorlight.patent import Quantity

_VALUE = r"(?:[-−+<>=≤≥≦≧~≈±×x^Ee\d.,:/ ()¼-¾]|to|or less|or more|max|min|about){1,40}+\*{0,3}"
_VALUE_CELL = re.compile(rf"(?=\D{{0,8}}\d){_VALUE}")
_DATA_ROW = re.compile(rf"\t[-−<>≤≥≦≧~ ]{{0,2}}\.?\d{_VALUE}(?:\t|$)|\t\d(?:\t|$)")
_PLAIN_NUMBER = re.compile(r"\d{1,6}(?:\.\d{1,2}|\.\d{4,6})?|0\.\d{3}")
_MOST_HEADING_ROWS = 12


def read_table(vocabulary: Vocabulary, page: Page, sentences: list[int]) -> Reading:
    walled = Page(page.text.replace("\t", CELL_WALL).replace("\n", CELL_WALL), page.language)
    reading = read_prose(vocabulary, walled, sentences)
    written = reading.quantities
    starts = [quantity.start for quantity in written]
    headed = []
    for start, cell, heading in _headed_cells(vocabulary, page.text):
        if heading.unit and _VALUE_CELL.fullmatch(cell) and not _has_own(written, starts, start, start + len(cell)):
            for quantity in _read_cell(vocabulary, cell, heading.unit, page):
                quantity.start, quantity.end, quantity.of = quantity.start + start, quantity.end + start, heading.of
                headed.append(quantity)
        elif written:
            for quantity in written[bisect_right(starts, start - 1) : bisect_right(starts, start + len(cell))]:
                quantity.of = quantity.of or heading.of
    reading.quantities = sorted(written + headed, key=lambda quantity: quantity.start)
    return reading


def _has_own(written: list[Quantity], starts: list[int], start: int, end: int) -> bool:
    return bool(written) and bisect_right(starts, start - 1) != bisect_right(starts, end)


def _headed_cells(vocabulary: Vocabulary, text: str) -> Iterator[tuple[int, str, Heading]]:
    """Each cell under or beside a heading, with its offset."""
    lines = text.split("\n")
    columns: list[Heading] = []
    above: list[str] = []
    for offset, line in zip(accumulate((len(line) + 1 for line in lines), initial=0), lines, strict=False):
        cells = line.split("\t")
        # A row of sample numbers, or of the temperatures that head the columns, is no row of values.
        if not _DATA_ROW.search(line) and not (columns and len(cells) > 1 and cells[1][:1].isdigit()):
            above.append(line)
            continue
        if above:
            found = column_headings(vocabulary, [row.split("\t") for row in above[-_MOST_HEADING_ROWS:]])
            if not columns or any(heading.unit for heading in found[1:]):  # a long table goes on under new headings
                columns = found
            above = []
        row = row_heading(vocabulary, cells)
        for index, cell in enumerate(cells):
            if cell:
                column = columns[index] if index < len(columns) else Heading()
                if row.unit and index and not (column.unit and column.of and not column.spans):
                    yield offset, cell, row
                else:
                    yield offset, cell, replace(column, of=row.of) if column.of_row and index else column
            offset += len(cell) + 1


def _read_cell(vocabulary: Vocabulary, cell: str, unit: Unit, table: Page) -> list[Quantity]:
    if _PLAIN_NUMBER.fullmatch(cell):
        value = unit.to_stored(Decimal(cell))
        return [Quantity(0, len(cell), unit.property.unit, value, value, basis=unit.basis)]
    page = Page(cell, table.language)
    terms = spot(vocabulary, page, everywhere=True).terms
    if unit.property.unit == "ratio":
        for term in terms:
            term.named = vocabulary.named["ratio"]
        terms = with_ratios(vocabulary, page, terms)
    elif ":" in cell:
        return []
    for term in terms:
        term.unit = term.unit or unit
    # What follows in brackets is a deviation, a count or another unit.
    bracket = cell.find("(", 1)
    return quantities_of(vocabulary, page, pair_up([term for term in terms if bracket < 0 or term.start < bracket]))
