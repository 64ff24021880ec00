"""Saves a download to a file or to standard output."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from priorlight.errors import InputError

Output = Annotated[
    Path | None, typer.Option("--output", "-o", dir_okay=False, help="A .csv, .xlsx or .jsonl file to write.")
]
FormatOption = Annotated[
    Literal["csv", "xlsx", "jsonl"] | None, typer.Option("--format", help="By default the file's ending, or csv.")
]


def format_of(output: Path | None, given: str | None) -> str:
    """Also checks, before any work is done, that the output can take it."""
    kind = given or (output.suffix[1:].lower() if output else "csv")
    if kind not in ("csv", "xlsx", "jsonl"):
        raise InputError(f'"{output}" does not end in .csv, .xlsx or .jsonl. Rename it, or give --format.')
    if output and not output.parent.is_dir():
        raise InputError(f'The folder "{output.parent}" does not exist.')
    if kind == "xlsx" and not output and sys.stdout.isatty():
        raise InputError("A workbook cannot be shown in a terminal. Give --output.")
    return kind


def save(chunks: Iterable[bytes], output: Path | None) -> None:
    """A file appears, or an earlier one is replaced, only once the download is whole."""
    if not output:
        sys.stdout.buffer.writelines(chunks)
        return
    unfinished = output.with_name(f".{output.name}.part")
    try:
        with unfinished.open("wb") as file:
            file.writelines(chunks)
        unfinished.replace(output)
    except OSError as error:
        raise InputError(f'Cannot write "{output}": {error.strerror}.') from error
    finally:
        unfinished.unlink(missing_ok=True)
