"""`priorlight train terms`"""

from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.arguments import Paths
from priorlight.cli.training_input import training_patents
lazy from priorlight.enrich.embeddings.transformer import require_neural
lazy from priorlight.enrich.resources import trained_model
lazy from priorlight.enrich.terms.tagger import MODEL
lazy from priorlight.training.terms.run import train_terms


def command(
    paths: Paths,
    steps: Annotated[int, typer.Option(min=1)] = 6000,
    output: Annotated[
        Path | None, typer.Option(file_okay=False, help="[default: where this installation looks]")
    ] = None,
) -> None:
    """Train the term tagger and the keyword model on documents, which need no labels."""
    require_neural("Training")
    folder = output or trained_model(MODEL).parent
    with training_patents(paths) as patents:
        train_terms(patents, steps, folder)
        typer.echo(folder)
