import io

import docx
import openpyxl

from priorlight.search.novelty.export import export
from priorlight.search.novelty.report import Line, Report, Table


def report(element):
    line = Line(element, "Disclosed", 0.9, "[0012]", "The <b>lid</b> & its\x0bknob", "")
    return Report("Prior art", ["=1+1"], [Table("US1A Kettle", "Score 0.80", [line]), Table("US2A", "Score 0.70", [])])


def test_users_text_stays_text_in_a_workbook():
    book = openpyxl.load_workbook(io.BytesIO(export(report('=HYPERLINK("x")'), "xlsx")))
    _, first, second = book["Chart"].rows
    assert [cell.value for cell in first[:5]] == ["US1A Kettle", "Score 0.80", '=HYPERLINK("x")', "Disclosed", 0.9]
    assert second[0].value == "US2A"
    assert (first[2].data_type, book["Notes"]["A2"].data_type) == ("s", "s")


def test_a_word_document_has_a_table_for_each_chart():
    document = docx.Document(io.BytesIO(export(report("a lid"), "docx")))
    [table] = document.tables
    assert [cell.text for cell in table.rows[1].cells][:5] == [
        "a lid",
        "Disclosed",
        "0.9",
        "[0012]",
        "The <b>lid</b> & its�knob",
    ]
    assert "=1+1" in [paragraph.text for paragraph in document.paragraphs]
