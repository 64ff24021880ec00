"""The documents that a `priorlight train` command is given."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

lazy from priorlight.ingest.files import read
lazy from priorlight.patent import Patent, Rejection


@contextmanager
def training_patents(paths: Sequence[Path]) -> Iterator[Iterator[Patent]]:
    """Names each rejected document. If there were any, the command exits with 1 once the block is done."""
    rejections = []

    def patents() -> Iterator[Patent]:
        for item in (item for path in paths for item in read(path)):
            if isinstance(item, Rejection):
                rejections.append(item)
                typer.echo(f"Rejected {item.source}: {item.reason}", err=True)
            else:
                yield item

    yield patents()
    if rejections:
        raise typer.Exit(1)
