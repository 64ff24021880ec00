"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Paths = Annotated[list[Path], typer.Argument(exists=True, metavar="PATH...", help="Files and folders.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="FIELD=HEADING", help='Where a table has a field: "id=Document No.". May repeat.'),
]


def column_map(pairs: list[str] | None) -> dict[str, str]:
    if wrong := [pair for pair in pairs or [] if "=" not in pair]:
        raise typer.BadParameter(f'Write FIELD=HEADING, not "{wrong[0]}".', param_hint="--column")
    return dict(pair.split("=", 1) for pair in pairs or [])
