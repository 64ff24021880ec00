"""Lays out a CALS table, which every office uses, as rows of aligned cells."""

from collections.abc import Callable, Iterator

from lxml.etree import _Element as Element

from priorlight.errors import TooLargeError
from priorlight.ingest import limits


def table_rows(group: Element, text: Callable[[Element], str]) -> Iterator[list[str]]:
    """The rows of a `tgroup` that hold text. A cell that spans columns or rows stands in the first of them."""
    columns = {name: place for place, spec in enumerate(group.iterchildren("colspec")) if (name := spec.get("colname"))}
    # The USPTO indents some rows of a table with an extra first column.
    indented = columns.get("offset") == 0 or columns.get("OFFSET") == 0
    covered_until: dict[int, int] = {}
    for number, row in enumerate(row for part in group for row in part.iterchildren("row")):
        cells: list[str] = []
        for entry in row:
            while covered_until and covered_until.get(len(cells), -1) >= number:
                cells.append("")
            if not entry.attrib:
                cells.append(text(entry))
                continue
            first = max(columns.get(entry.get("namest") or entry.get("colname") or "", 0), len(cells))
            last = max(columns.get(entry.get("nameend") or "", 0), first)
            cells += [*[""] * (first - len(cells)), text(entry), *[""] * (last - first)]
            if (more := entry.get("morerows", "0")) != "0" and more.isdecimal():
                covered_until |= dict.fromkeys(range(first, last + 1), number + int(more[:9]))
        if max(len(cells), len(columns)) > limits.TABLE_COLUMNS:
            raise TooLargeError(f"A table has more than the limit of {limits.TABLE_COLUMNS} columns.")
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield cells[1:] if indented and not cells[0] else cells
