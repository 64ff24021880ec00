"""Finds which field of a patent a column heading or JSON key stands for."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from priorlight.errors import InputError
from priorlight.ingest import vocabulary

TEXT_FIELDS = ("title", "abstract", "claims", "description")
DATE_ORDER = "dates"
"""The entry of a column map that says how to read 01/02/2024."""

_JOINED_FIELDS = frozenset({"description", "related", "cites", "ipc", "cpc", "applicants", "inventors"})


class Columns:
    """The usual headings, after those of the user's map from field to heading."""

    def __init__(self, own: Mapping[str, str] | None = None) -> None:
        self._own = dict(own or {})
        self._date_order = self._own.pop(DATE_ORDER, None)
        if self._date_order not in (None, "dmy", "mdy"):
            raise InputError(f'In the column map, "{DATE_ORDER}" must be dmy or mdy, not "{self._date_order}".')
        fields = dict.fromkeys(_usual().values())
        if unknown := [name for name in self._own if name not in fields]:
            raise InputError(f'The column map has no field "{unknown[0]}". The fields are: {", ".join(fields)}.')
        usual = {heading: name for heading, name in _usual().items() if name not in self._own}
        self._fields = usual | {_plain(heading): name for name, heading in self._own.items()}
        self._ranks = {heading: rank for rank, heading in enumerate(self._fields)}

    def is_header(self, cells: Iterable[object]) -> bool:
        fields = {self._fields.get(_plain(cell)) for cell in cells if isinstance(cell, str)}
        return fields >= {"id", *self._own} and not fields.isdisjoint(TEXT_FIELDS)

    def record(self, cells: Iterable[tuple[str, object]]) -> dict[str, object]:
        """The values under the names of their fields. Applicants and assignees, for one, are put together."""
        known = [(plain, value) for heading, value in cells if (plain := _plain(heading)) in self._fields]
        record: dict[str, object] = {DATE_ORDER: self._date_order} if self._date_order else {}
        for heading, value in sorted(known, key=lambda pair: self._ranks[pair[0]]):
            name = self._fields[heading]
            if value is None or value == [] or (isinstance(value, str) and not value.strip()):
                continue
            match record.get(name), value:
                case None, _:
                    record[name] = value
                case str(first), str() if name in _JOINED_FIELDS:
                    record[name] = f"{first}\n\n{value}"
                case list(first), list() if name in _JOINED_FIELDS:
                    record[name] = first + value
        return record


def _plain(heading: str) -> str:
    return re.sub(r"\(s\)|[\W_]", "", heading.casefold()) or heading.strip()


@cache
def _usual() -> dict[str, str]:
    return {_plain(heading): name for heading, name in vocabulary.meanings("columns.txt").items()}
