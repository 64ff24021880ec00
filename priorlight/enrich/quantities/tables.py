"""Reads a table, whose cells take their unit and subject from the headings of their column or row."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from priorlight.enrich.quantities.cells import read_cell
from priorlight.enrich.quantities.headings import Heading, column_headings, row_heading
from priorlight.enrich.quantities.page import CELL_WALL, Page
from priorlight.enrich.quantities.prose import Reading, merged, read_prose
from priorlight.enrich.quantities.vocabulary import Vocabulary

_VALUE = r"(?:[-−+<>=≤≥≦≧~≈±×^\d.,:/ ()¼-¾]|(?<=[\d ])[xEe]|to|or less|or more|max|min|about){1,40}+\*{0,3}"
_VALUE_CELL = re.compile(rf"(?=\D{{0,8}}\d){_VALUE}")
_DATA_ROW = re.compile(rf"\t[-−<>≤≥≦≧~ ]{{0,2}}\.?\d{_VALUE}(?:\t|$)|\t\d(?:\t|$)")
_NUMBER_FIRST = re.compile(r"\t(?:[-−<>≤≥≦≧~ ]{0,2}|to )\d[\d.,]*+(?:[ %°\t]|$)")
_UNIT_GIVEN = re.compile(r"[)\]%](?:\t|$)")
_MOST_HEADING_ROWS = 12


def read_table(vocabulary: Vocabulary, page: Page, sentences: list[int]) -> Reading:
    walled = Page(page.text.replace("\t", CELL_WALL).replace("\n", CELL_WALL), page.language)
    reading = read_prose(vocabulary, walled, sentences)
    starts = [quantity.start for quantity in reading.quantities]
    headed = []
    for start, cell, heading in _headed_cells(vocabulary, page.text):
        end = start + len(cell)
        inside = reading.quantities[bisect_left(starts, start) : bisect_left(starts, end)]
        if not inside and heading.unit and _VALUE_CELL.fullmatch(cell):
            inside = read_cell(vocabulary, page, start, end, heading.unit)
            headed += inside
        for quantity in inside:
            quantity.of = quantity.of or heading.of
    reading.quantities = merged(reading.quantities, headed)
    return reading


def _headed_cells(vocabulary: Vocabulary, text: str) -> Iterator[tuple[int, str, Heading]]:
    """Each cell under or beside a heading, with its offset."""
    lines = text.split("\n")
    columns: list[Heading] = []
    above: list[str] = []
    for offset, line in zip(accumulate((len(line) + 1 for line in lines), initial=0), lines, strict=False):
        cells = line.split("\t")
        # Until some unit has been given, "25 °C" in a cell is more likely a heading than a value.
        headed = columns or (above and _UNIT_GIVEN.search(above[-1]))
        if not (_DATA_ROW.search(line) or (headed and _NUMBER_FIRST.search(line))):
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
