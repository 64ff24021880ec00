"""Writes tables as CSV and XLSX. Text stays text: a spreadsheet runs no cell as a formula, and none is cut short."""

import csv
import io
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

lazy import xlsxwriter

from priorlight.errors import TooLargeError

type Cell = str | int | float | date | None

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MOST_XLSX_ROWS = 1_048_575
"""Excel's limit, less the headings."""

_LONGEST_CELL = 16_000  # Excel takes 32,767 UTF-16 units, and a character may need two
_FIRST_EXCEL_DAY = date(1900, 3, 1)
_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_CHUNK = 1 << 16


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int = 14
    """In characters."""


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    """At most 31 characters, and none of `[]:*?/\\`."""
    columns: Sequence[Column]
    rows: Iterable[Sequence[Cell]]


def _inert(cell: Cell) -> Cell:
    """CSV has no types, so only a leading apostrophe keeps a spreadsheet from reading a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def as_csv(sheet: Sheet) -> Iterator[bytes]:
    writer = csv.writer(text := io.StringIO())
    text.write("\N{BYTE ORDER MARK}")  # without it, Excel assumes a local code page
    for row in chain([[column.heading for column in sheet.columns]], sheet.rows):
        writer.writerow(map(_inert, row))
        if text.tell() > _CHUNK:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def _pieces(cell: Cell) -> Sequence[Cell]:
    if isinstance(cell, str):
        return [cell[start : start + _LONGEST_CELL] for start in range(0, len(cell), _LONGEST_CELL)]
    return [cell.isoformat() if isinstance(cell, date) and cell < _FIRST_EXCEL_DAY else cell]


def _write_sheet(book: Any, sheet: Sheet) -> None:
    page = book.add_worksheet(sheet.name)
    bold = book.add_format({"bold": True, "bottom": 1})
    plain = book.add_format({"valign": "top", "text_wrap": True})
    day = book.add_format({"valign": "top", "num_format": "yyyy-mm-dd"})
    for place, column in enumerate(sheet.columns):
        page.set_column(place, place, column.width)
        page.write_string(0, place, column.heading, bold)
    page.freeze_panes(1, 0)
    lines = (line for row in sheet.rows for line in zip_longest(*map(_pieces, row)))
    for number, line in enumerate(lines, 1):
        if number > MOST_XLSX_ROWS:
            raise TooLargeError(f"A worksheet holds {MOST_XLSX_ROWS:,} rows. Export as CSV or JSON Lines.")
        for place, cell in enumerate(line):
            if isinstance(cell, str):
                page.write_string(number, place, cell, plain)
            elif isinstance(cell, date):
                page.write_datetime(number, place, cell, day)
            elif cell is not None:
                page.write_number(number, place, cell, plain)


def as_xlsx(*sheets: Sheet) -> Iterator[bytes]:
    """Text that is too long for one cell goes on in the cells below it. Rows pass through disk, not memory."""
    with tempfile.TemporaryDirectory(prefix="priorlight-") as folder:
        path = Path(folder, "book.xlsx")
        with xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as book:
            for sheet in sheets:
                _write_sheet(book, sheet)
        with path.open("rb") as file:
            yield from iter(partial(file.read, _CHUNK), b"")
