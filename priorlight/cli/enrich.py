"""`priorlight enrich`"""

import sys
from itertools import batched
from typing import Annotated

import typer

from priorlight.cli.arguments import Columns, Paths, column_map
lazy from priorlight.enrich.pipeline import enrich, named_stages
lazy from priorlight.ingest.files import read
lazy from priorlight.patent import Patent, Rejection, as_json


def command(
    paths: Paths,
    only: Annotated[str | None, typer.Option(help="The stages to run, with commas between, or none.")] = None,
    column: Columns = None,
) -> None:
    """Print one enriched record a line, in input order. Needs no service."""
    stages, columns, rejected = named_stages(only), column_map(column), False
    for batch in batched((item for path in paths for item in read(path, columns or None)), 32, strict=False):
        enrich([item for item in batch if isinstance(item, Patent)], stages)
        for item in batch:
            if isinstance(item, Rejection):
                rejected = True
                typer.echo(f"Rejected {item.source}: {item.reason}", err=True)
            else:
                sys.stdout.buffer.write(as_json(item) + b"\n")
    raise typer.Exit(int(rejected))
