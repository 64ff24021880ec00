"""Reads WIPO's list of IPC titles."""

import re
from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel

from priorlight.enrich.ipc.scheme import Scheme, group_of
from priorlight.ingest.classes import class_symbol
from priorlight.training.rows import read_rows

_REFERENCE = re.compile(r"\s*\((?:[^()]|\([^()]*\))*\b[A-H]\d\d(?:[^()]|\([^()]*\))*\)")  # (soap compositions C11D)


class _Entry(BaseModel):
    code: str
    title: str


def read_scheme(path: Path) -> Scheme:
    """The rows are in the scheme's order, where a guidance heading comes before its group's own title."""
    titles, details = {}, defaultdict(list)
    for entry in read_rows(path, _Entry):
        symbol = class_symbol(entry.code)
        if symbol is None or len(symbol) < 4:
            continue
        # References say what belongs elsewhere, so their words would mislead.
        title = " ".join(_REFERENCE.sub("", entry.title).split())
        if "/" not in symbol or symbol.endswith("/00"):
            titles[group_of(symbol)] = title
        if len(symbol) > 4:
            details[group_of(symbol)].append(title)
    return Scheme(titles, {group: "; ".join(parts) for group, parts in details.items()})
