"""Reads WIPO's list of IPC titles."""

import re
from collections import defaultdict
from collections.abc import Iterable

from priorlight.enrich.ipc.scheme import Scheme, group_of
from priorlight.ingest.classes import class_symbol

_REFERENCE = re.compile(r"\s*\((?:[^()]|\([^()]*\))*\b[A-H]\d\d(?:[^()]|\([^()]*\))*\)")  # (soap compositions C11D)


def scheme_from(entries: Iterable[tuple[str, str]]) -> Scheme:
    """`entries` are codes and titles in the scheme's order, where a guidance heading comes before its group's title."""
    titles, details = {}, defaultdict(list)
    for code, written in entries:
        symbol = class_symbol(code)
        if symbol is None or len(symbol) < 4:
            continue
        # References say what belongs elsewhere, so their words would mislead.
        title = " ".join(_REFERENCE.sub("", written).split())
        if "/" not in symbol or symbol.endswith("/00"):
            titles[group_of(symbol)] = title
        if len(symbol) > 4:
            details[group_of(symbol)].append(title)
    return Scheme(titles, {group: "; ".join(parts) for group, parts in details.items()})
