import csv
import io
from datetime import date, datetime

import openpyxl
import pytest

from priorlight.errors import TooLargeError
from priorlight.search import spreadsheet
from priorlight.search.spreadsheet import Column, Sheet, as_csv, as_xlsx

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", "\t=1+1", "＝1+1"]


def sheet(*rows):
    return Sheet("Rows", [Column(f"c{place}") for place in range(len(rows[0]))], rows)


def csv_rows(*rows):
    return list(csv.reader(io.StringIO(b"".join(as_csv(sheet(*rows))).decode("utf-8-sig"), newline="")))[1:]


def xlsx_cells(*rows):
    return list(openpyxl.load_workbook(io.BytesIO(b"".join(as_xlsx(sheet(*rows))))).active.iter_rows(min_row=2))


@pytest.mark.parametrize("text", FORMULAS)
def test_csv_puts_an_apostrophe_before_a_formula(text):
    assert csv_rows([text]) == [[f"'{text}"]]


def test_csv_keeps_other_cells_as_they_are():
    row = ['a, "b"\nc', "5 µm = 电池", -1.5, date(2020, 1, 2), None]
    assert csv_rows(row) == [[*row[:2], "-1.5", "2020-01-02", ""]]


def test_csv_comes_in_chunks_that_join_up():
    rows = [[f"é{number}" * 50] for number in range(1000)]
    assert len(list(as_csv(sheet(*rows)))) > 2
    assert csv_rows(*rows) == rows


@pytest.mark.parametrize("text", [*FORMULAS, "{=A1}", "007", "https://example.org", "<r>a</r>"])
def test_xlsx_keeps_text_as_text(text):
    [[cell]] = xlsx_cells([text])
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)


def test_xlsx_has_numbers_and_dates_but_none_before_its_calendar():
    [row] = xlsx_cells([3, date(2020, 1, 2), date(1890, 5, 6)])
    assert [cell.value for cell in row] == [3, datetime(2020, 1, 2), "1890-05-06"]


def test_xlsx_runs_long_text_on_in_the_cells_below():
    text = "".join(f"{number}𝛼" for number in range(12_000))
    *first, last = xlsx_cells(["a", text], ["b", "short"])
    assert "".join(row[1].value for row in first) == text
    assert all(len(row[1].value.encode("utf-16-le")) // 2 <= 32_767 for row in first)
    assert [row[0].value for row in (*first, last) if row[0].value] == ["a", "b"]


def test_xlsx_refuses_more_rows_than_it_holds(monkeypatch):
    monkeypatch.setattr(spreadsheet, "MOST_XLSX_ROWS", 2)
    with pytest.raises(TooLargeError, match="CSV"):
        xlsx_cells([1], [2], [3])
