"""Exports all the hits of a query, and the history of a project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Literal

from pydantic_core import to_json

from priorlight.enrich.claims import read_claims
from priorlight.errors import TooLargeError
from priorlight.patent import Passage, TextField
from priorlight.query.tree import Node
from priorlight.search.boolean import ranking
from priorlight.search.evidence import evidence
from priorlight.search.freshness import stale_warnings
from priorlight.search.prepare import Prepared
from priorlight.search.projects import History
from priorlight.search.spreadsheet import MOST_XLSX_ROWS, XLSX_TYPE, Cell, Column, Sheet, as_csv, as_xlsx
from priorlight.store.answer_sets import records, total
from priorlight.store.hits import Found, Sort
from priorlight.store.record import read_line
from priorlight.store.store import Store

type Format = Literal["csv", "xlsx", "jsonl"]
type ColumnName = Literal[
    "id", "title", "score", "published", "filed", "priority", "application", "related", "cites", "applicants",
    "inventors", "ipc", "cpc", "ipc_predicted", "keywords", "abstract", "first_claim", "claims", "description",
    "evidence",
]  # fmt: skip
type _Value = Cell | list[str]

MEDIA_TYPES: dict[Format, str] = {"csv": "text/csv; charset=utf-8", "xlsx": XLSX_TYPE, "jsonl": "application/jsonl"}
DEFAULT_COLUMNS: tuple[ColumnName, ...] = (
    "id", "title", "published", "filed", "priority", "application", "applicants", "inventors", "ipc", "cpc", "abstract",
)  # fmt: skip

_EVIDENCE_PASSAGES = 3


def _passages(hit: Found, field: TextField) -> list[Passage]:
    """Reading one field is far quicker than reading the whole patent."""
    return [read_line(line) for line in hit.record.lines(field)]


def _texts(hit: Found, field: TextField) -> list[str]:
    return [passage.text for passage in _passages(hit, field)]


def _evidence(hit: Found, tree: Node) -> list[str]:
    return [f"{one.location}: {one.text}" for one in evidence(tree, hit.record, _EVIDENCE_PASSAGES)[0]]


def _first_claim(hit: Found, _: Node) -> str | None:
    return next((claim.passage.text for claim in read_claims(_passages(hit, "claims")) if not claim.cancelled), None)


_DERIVED: dict[ColumnName, Callable[[Found, Node], _Value]] = {
    "score": lambda hit, _: round(hit.score, 4),
    "ipc_predicted": lambda hit, _: [one.code for one in hit.record.head.ipc_predicted.subclass],
    "keywords": lambda hit, _: [one.text for one in hit.record.head.keywords],
    "abstract": lambda hit, _: _texts(hit, "abstract"),
    "first_claim": _first_claim,
    "claims": lambda hit, _: _texts(hit, "claims"),
    "description": lambda hit, _: _texts(hit, "description"),
    "evidence": _evidence,
}
"""Any other column is the record's field of that name."""
_PROSE = {"abstract", "first_claim", "claims", "description", "evidence", "query", "parsed", "warnings"}
_SHORT = {"score", "published", "filed", "priority", "set", "total", "documents", "dialect", "approximate"}


def _cell(name: str, value: _Value) -> Cell:
    return ("\n" if name in _PROSE else "; ").join(value) if isinstance(value, list) else value


def _written(
    kind: Format, title: str, names: Sequence[str], rows: Iterable[Sequence[_Value]], about: list[tuple[str, Cell]]
) -> Iterator[bytes]:
    """Only a workbook has room for `about`, on a second sheet."""
    if kind == "jsonl":
        return (to_json(dict(zip(names, row, strict=True))) + b"\n" for row in rows)
    columns = [Column(name, 80 if name in _PROSE else 12 if name in _SHORT else 28) for name in names]
    sheet = Sheet(title, columns, (list(map(_cell, names, row, strict=True)) for row in rows))
    if kind == "csv":
        return as_csv(sheet)
    return as_xlsx(sheet, Sheet("About", [Column("item"), Column("value", 100)], about))


def _stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")


def export_hits(
    store: Store, prepared: Prepared, kind: Format, columns: Sequence[ColumnName], sort: Sort
) -> Iterator[bytes]:
    count = total(store, prepared.query)
    if kind == "xlsx" and count > MOST_XLSX_ROWS:
        raise TooLargeError(f"A worksheet holds {MOST_XLSX_ROWS:,} rows, not {count:,}. Export as CSV or JSON Lines.")
    names = list(dict.fromkeys(columns))
    rows = (
        [_DERIVED[name](hit, prepared.tree) if name in _DERIVED else getattr(hit.record.head, name) for name in names]
        for hit in records(store, ranking(store, prepared)[0], sort)
    )
    about: list[tuple[str, Cell]] = [
        ("query", prepared.text),
        ("parsed", prepared.parsed),
        ("searched", _stamp(datetime.now(UTC))),
        *(("warning", warning) for warning in (*prepared.warnings, *stale_warnings(store))),
    ]
    return _written(kind, "Hits", names, rows, about)


def search_report(history: History, kind: Format) -> Iterator[bytes]:
    """A row for each set, with all that it takes to repeat the search."""
    names = ("set", "query", "total", "searched", "documents", "dialect", "approximate", "note", "parsed", "warnings")
    rows: list[list[_Value]] = [
        [
            *(one.number, one.query, one.total, _stamp(one.searched), one.documents, one.dialect),
            *("yes" if one.approximate else "no", one.note, one.parsed, one.warnings),
        ]
        for one in history.sets
    ]
    about: list[tuple[str, Cell]] = [
        ("project", history.name),
        ("description", history.description),
        ("created", _stamp(history.created)),
    ]
    return _written(kind, "Search history", names, rows, about)
