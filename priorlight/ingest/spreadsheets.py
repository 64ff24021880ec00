"""Cuts CSV and XLSX files into records, one for each row below the header."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date
from itertools import islice

lazy import openpyxl
lazy from openpyxl.utils.escape import unescape

from priorlight.errors import InputError
from priorlight.ingest import limits
from priorlight.ingest.archives import library_faults, refuse_zip_bomb
from priorlight.ingest.columns import Columns
from priorlight.ingest.json_files import record_document
from priorlight.ingest.raw import RawDocument, lines_of
from priorlight.patent import Rejection

_TITLE_ROWS = 20
_NO_HEADER = (
    f"None of the first {_TITLE_ROWS} rows has headings for a number and for some text, such as id and title, "
    "and for all columns of the column map. Rename the columns, or give a column map."
)


def delimiter(head: str, columns: Columns) -> str | None:
    """The one that makes a header of one of the first lines."""
    for line in head.split("\n")[:_TITLE_ROWS]:
        for candidate in ",;\t|":
            if columns.is_header(next(csv.reader([line.replace("\r", "")], delimiter=candidate), [])):
                return candidate
    return None


def split_csv(chunks: Iterable[str], head: str, source: str, columns: Columns) -> Iterator[RawDocument | Rejection]:
    if not (separator := delimiter(head, columns)):
        raise InputError(_NO_HEADER)
    return _records(_csv_rows(chunks, separator, source), source, columns)


def split_xlsx(content: bytes, source: str, columns: Columns) -> Iterator[RawDocument | Rejection]:
    refuse_zip_bomb(content)
    with (
        library_faults("XLSX"),
        closing(openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as book,
    ):
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state a smaller size than the sheet has.
            place = f"{source}, sheet {sheet.title}"
            numbered = enumerate(sheet.iter_rows(values_only=True), 1)
            rows = ((f"{place}, row {number}", [_cell(value) for value in row]) for number, row in numbered)
            yield from _records(rows, place, columns)


def _csv_rows(chunks: Iterable[str], separator: str, source: str) -> Iterator[tuple[str, list[str]] | Rejection]:
    csv.field_size_limit(limits.DOCUMENT_SIZE)
    reader = csv.reader(lines_of(chunks), delimiter=separator, strict=True, skipinitialspace=True)
    while True:
        place = f"{source}, line {reader.line_num + 1}"
        try:
            yield place, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield Rejection(
                place, f"A quotation mark is out of place ({error}). Nothing up to line {reader.line_num} was read."
            )


def _records(
    rows: Iterable[tuple[str, Sequence[str]] | Rejection], source: str, columns: Columns
) -> Iterator[RawDocument | Rejection]:
    filled = (row for row in rows if isinstance(row, Rejection) or any(map(str.strip, row[1])))
    header: Sequence[str] | None = None
    for row in islice(filled, _TITLE_ROWS):
        header = () if isinstance(row, Rejection) else row[1]
        if columns.is_header(header):
            break
    else:
        if header is not None:
            yield Rejection(source, _NO_HEADER)
        return
    for row in filled:
        if isinstance(row, Rejection):
            yield row
            continue
        place, cells = row
        if any(map(str.strip, cells[len(header) :])):
            yield Rejection(place, "The row has more cells than the header. Put quotation marks around its texts.")
        elif cells != header:
            yield record_document(place, columns.record(zip(header, map(str.strip, cells), strict=False)))


def _cell(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unescape(str(value)).replace("\r\n", "\n")
