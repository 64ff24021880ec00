"""Reads a table of training rows."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

from priorlight.errors import InputError


def read_rows[Row: BaseModel](path: Path, kind: type[Row]) -> Iterator[Row]:
    """Reads JSON Lines, gzipped if the name ends in `.gz`."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield _parsed(line, kind, f"{path}, line {number}")
    except (OSError, EOFError) as error:
        raise InputError(f"Cannot read {path}: {error}.") from error


def _parsed[Row: BaseModel](line: bytes, kind: type[Row], place: str) -> Row:
    try:
        return kind.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
        raise InputError(f"{place}: {cause}. Each line needs the fields {', '.join(kind.model_fields)}.") from error
