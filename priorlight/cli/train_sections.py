"""`priorlight train sections`"""

from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.arguments import Paths
from priorlight.cli.training_input import training_patents
lazy from priorlight.enrich.resources import trained_model
lazy from priorlight.enrich.sections import MODEL
lazy from priorlight.training.rows import read_rows
lazy from priorlight.training.sections import HeldOut, train_sections


def command(
    paths: Paths,
    hold_out: Annotated[Path | None, typer.Option(help="JSON Lines with the ids of documents to leave out.")] = None,
    output: Annotated[
        Path | None, typer.Option(dir_okay=False, help="[default: where this installation looks]")
    ] = None,
) -> None:
    """Learn from descriptions that have headings how to label those that have none."""
    held = {row.id for row in read_rows(hold_out, HeldOut)} if hold_out else set()
    with training_patents(paths) as patents:
        train_sections(patent for patent in patents if patent.id not in held).save(
            output := output or trained_model(MODEL)
        )
        typer.echo(output)
