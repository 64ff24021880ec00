"""The IPC scheme's titles as a glossary. They name things from every field, which a week of patents cannot."""

import re
from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel

from priorlight.ingest.classes import class_symbol
from priorlight.training.rows import read_rows

_SYMBOL = r"\b[A-H]\d\d"
_REFERENCE = re.compile(rf"\([^()]*{_SYMBOL}[^()]*\)|{_SYMBOL}[A-Z]\d*")  # (edge trimmers for lawns A01G0003060000)


class _Title(BaseModel):
    code: str
    title: str


def read_glossary(path: Path) -> list[list[str]]:
    """The titles of each main group, less their references to other groups."""
    groups = defaultdict(list)
    for row in read_rows(path, _Title):
        groups[(class_symbol(row.code) or row.code).partition("/")[0]].append(_REFERENCE.sub("", row.title))
    return list(groups.values())
