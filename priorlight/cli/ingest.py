"""`priorlight ingest`"""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import typer

from priorlight.cli.arguments import AsJson, Columns, Paths, column_map
from priorlight.cli.jobs import JobJson, finished, report
from priorlight.errors import InputError
lazy from priorlight.cli.client import Api, connect
lazy from priorlight.ingest.folders import files_in


def ingest(api: Api, paths: Sequence[Path], columns: Mapping[str, str] | None = None) -> JobJson:
    files = [file for path in paths for file in files_in(path)]
    if not files:
        raise InputError(f"There is no file in {', '.join(map(str, paths))}.")
    if unreadable := [file for file in files if not os.access(file, os.R_OK)]:
        raise InputError(f"Cannot read {unreadable[0]}. Nothing was ingested.")
    return finished(api, api.upload("/v1/ingest", files, {"columns": json.dumps(columns or {})}))


def command(paths: Paths, column: Columns = None, as_json: AsJson = False) -> None:
    """Ingest files and folders, and return when they are searchable."""
    columns = column_map(column)
    with connect() as api:
        raise typer.Exit(int(not report(ingest(api, paths, columns), as_json)))
