"""Writes a report as a workbook or a Word document."""

import io
import re
from typing import Literal

lazy import docx
lazy import xlsxwriter
lazy from docx.enum.section import WD_ORIENT
lazy from docx.shared import Cm

from priorlight.search.novelty.report import Line, Report

type Format = Literal["xlsx", "docx"]

MEDIA_TYPES: dict[Format, str] = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}

_HEADINGS = [name.capitalize() for name in Line._fields]
_WIDTHS_CM = (6, 2.2, 1.4, 2.6, 9, 3.5)
_CHARACTERS_PER_CM = 7
_CELL_CHARACTERS = 32_767  # Excel's limit
_CUT = " [cut: a cell holds no more]"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def export(report: Report, kind: Format) -> bytes:
    file = io.BytesIO()
    (_workbook if kind == "xlsx" else _word_document)(report, file)
    return file.getvalue()


def _text(value: object) -> str:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", str(value))


def _workbook(report: Report, file: io.BytesIO) -> None:
    chart = [(table.heading, table.about, *line) for table in report.tables for line in table.lines or [()]]
    widths = [40, 30, *(width * _CHARACTERS_PER_CM for width in _WIDTHS_CM)]
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        wrapped, bold = book.add_format({"text_wrap": True, "valign": "top"}), book.add_format({"bold": True})
        for name, rows, own_widths in (
            ("Chart", [("Document", "About", *_HEADINGS), *chart], widths),
            ("Notes", [(text,) for text in (report.title, *report.notes)], [120]),
        ):
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for column, width in enumerate(own_widths):
                sheet.set_column(column, column, width)
            for row, values in enumerate(rows):
                for column, value in enumerate(values):
                    if isinstance(value, str):  # `write` would take "=A1" for a formula
                        sheet.write_string(row, column, _fitted(_text(value)), wrapped if row else bold)
                    else:
                        sheet.write_number(row, column, value, wrapped)


def _fitted(text: str) -> str:
    return text if len(text) <= _CELL_CHARACTERS else text[: _CELL_CHARACTERS - len(_CUT)] + _CUT


def _word_document(report: Report, file: io.BytesIO) -> None:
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
    document.save(file)
