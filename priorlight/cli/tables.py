"""Prints an answer as a plain table, or as JSON."""

import json
from collections.abc import Iterable, Sequence

import typer
lazy from rich.box import SIMPLE_HEAD
lazy from rich.console import Console
lazy from rich.table import Column, Table
lazy from rich.text import Text

lazy from priorlight.cli.hits import WIDTH_IN_A_PIPE, plain


def print_json(answer: object) -> None:
    typer.echo(json.dumps(answer, ensure_ascii=False))


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {plain(warning)}", err=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> None:
    """Prints nothing if there are no rows."""
    if not (listed := list(rows)):
        return
    columns = [
        Column(heading, justify="right" if isinstance(first, int) else "left", overflow="fold")
        for heading, first in zip(headings, listed[0], strict=True)
    ]
    table = Table(*columns, box=SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in listed:
        table.add_row(*(Text(f"{cell:,}" if isinstance(cell, int) else plain(cell or "")) for cell in row))
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = WIDTH_IN_A_PIPE
    console.print(table)
