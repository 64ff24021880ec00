import csv
import io
import json
from datetime import date
from typing import get_args

import openpyxl
import pytest

from priorlight.patent import Passage, Patent
from priorlight.search.export import ColumnName, export_hits
from priorlight.search.prepare import prepare
from priorlight.store.patents import Origin

NAMES = [f"n{number:03}" for number in range(250)]
CLAIMS = ["1. (canceled)", "2. A pump with a piston."]
PUMP = Patent("pump", "=Pump()", date(2020, 1, 2), applicants=["A, Inc.", "B"], claims=list(map(Passage, CLAIMS)))


@pytest.fixture(scope="module")
def many(make_store):
    return make_store([PUMP, *(Patent(name, "Valve") for name in NAMES)], ())


def chunks(store, query, kind, columns=("id",), sort="relevance"):
    return export_hits(store, prepare(store, query), kind, columns, sort)


def rows(*arguments):
    content = b"".join(chunks(*arguments))
    if arguments[2] == "jsonl":
        return [list(json.loads(line).values()) for line in content.splitlines()]
    if arguments[2] == "csv":
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[1:]
    return list(map(list, openpyxl.load_workbook(io.BytesIO(content))["Hits"].iter_rows(min_row=2, values_only=True)))


@pytest.mark.parametrize("kind", ["csv", "xlsx", "jsonl"])
@pytest.mark.parametrize(("query", "names"), [("valve", NAMES), ("turbine", [])])
def test_every_hit_is_exported_once(many, kind, query, names):
    assert rows(many, query, kind) == [[name] for name in names]


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("csv", ["'=Pump()", "A, Inc.; B", CLAIMS[1], f"claim 2: {CLAIMS[1]}"]),
        ("xlsx", ["=Pump()", "A, Inc.; B", CLAIMS[1], f"claim 2: {CLAIMS[1]}"]),
        ("jsonl", ["=Pump()", ["A, Inc.", "B"], CLAIMS[1], [f"claim 2: {CLAIMS[1]}"]]),
    ],
)
def test_columns_are_the_chosen_ones(many, kind, row):
    assert rows(many, "piston", kind, ["title", "applicants", "first_claim", "evidence"]) == [row]


def test_every_column_can_be_exported(many):
    columns = get_args(ColumnName.__value__)
    [row] = rows(many, "piston", "csv", columns)
    assert dict(zip(columns, row, strict=True))["published"] == "2020-01-02"


def test_undated_hits_come_last_and_are_all_there(many):
    assert rows(many, "*", "jsonl", ["id"], "-published") == [["pump"], *([name] for name in NAMES)]


def test_a_workbook_holds_the_warnings(many):
    book = openpyxl.load_workbook(io.BytesIO(b"".join(chunks(many, "id:US99000001B2", "xlsx"))))
    assert any(item == "warning" and "Not found" in value for item, value in book["About"].values)


def test_changes_during_an_export_do_not_reach_it(make_store):
    store = make_store([Patent(name, "Valve") for name in NAMES], ())
    first = next(lines := chunks(store, "valve", "jsonl"))
    store.patents.write([(Patent("z", "Valve valve"), Origin())])
    store.patents.delete([NAMES[-1]])
    assert [json.loads(line)["id"] for line in (first, *lines)] == NAMES
