import io
import zipfile

import docx

from priorlight.search.novelty.export import export
from priorlight.search.novelty.report import Line, Report, Table


def report(element):
    line = Line(element, "Disclosed", 0.9, "[0012]", "The <b>lid</b> & its\x0bknob", "")
    return Report("Prior art", ["=1+1"], [Table("US1A Kettle", "Score 0.80", [line]), Table("US2A", "Score 0.70", [])])


def parts(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def test_users_text_stays_text_in_a_workbook():
    written = parts(export(report('=HYPERLINK("x")'), "xlsx"))
    assert '<t>=HYPERLINK("x")</t>' in written
    assert "<f>" not in written
    assert "<v>0.9</v>" in written
    assert "<t>US2A</t>" in written


def test_text_too_long_for_a_cell_says_that_it_was_cut():
    assert "x [cut: a cell holds no more]" in parts(export(report("x" * 40_000), "xlsx"))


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
