"""Writes a report as a workbook or a Word document."""

import io
import re
from typing import Literal

lazy import docx
lazy from docx.enum.section import WD_ORIENT
lazy from docx.shared import Cm

from priorlight.search.novelty.report import Line, Report
from priorlight.search.spreadsheet import XLSX_TYPE, Cell, Column, Sheet, as_xlsx

type Format = Literal["xlsx", "docx"]

MEDIA_TYPES: dict[Format, str] = {
    "xlsx": XLSX_TYPE,
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}

_HEADINGS = [name.capitalize() for name in Line._fields]
_WIDTHS_CM = (6, 2.2, 1.4, 2.6, 9, 3.5)
_CHARACTERS_PER_CM = 7
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export(report: Report, kind: Format) -> bytes:
    return _workbook(report) if kind == "xlsx" else _word_document(report)


def _text(value: object) -> str:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", str(value))


def _workbook(report: Report) -> bytes:
    widths = [round(width * _CHARACTERS_PER_CM) for width in _WIDTHS_CM]
    columns = [Column("Document", 40), Column("About", 30), *map(Column, _HEADINGS, widths, strict=True)]
    rows: list[tuple[Cell, ...]] = []
    for table in report.tables:
        rows += [(table.heading, table.about, *line) for line in table.lines] or [(table.heading, table.about)]
    notes = Sheet("Notes", [Column(report.title, 120)], [(note,) for note in report.notes])
    return b"".join(as_xlsx(Sheet("Chart", columns, rows), notes))


def _word_document(report: Report) -> bytes:
    document = docx.Document()
    document.core_properties.author, document.core_properties.comments = "priorlight", ""
    [page] = document.sections
    page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, Cm(29.7), Cm(21)
    page.left_margin = page.right_margin = Cm(2.5)
    document.add_heading(_text(report.title), 0)
    for note in report.notes:
        document.add_paragraph(_text(note))
    for table in report.tables:
        document.add_heading(_text(table.heading), 1)
        document.add_paragraph(table.about)
        if table.lines:
            grid = document.add_table(0, len(_HEADINGS), "Light Grid Accent 1")
            for values in (_HEADINGS, *table.lines):
                for cell, value, width in zip(grid.add_row().cells, values, _WIDTHS_CM, strict=True):
                    cell.text, cell.width = _text(value), Cm(width)
    document.save(file := io.BytesIO())
    return file.getvalue()
