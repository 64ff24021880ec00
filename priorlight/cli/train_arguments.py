"""`priorlight train arguments`"""

from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.training_input import training_patents
lazy from priorlight.enrich.arguments import MODEL
lazy from priorlight.enrich.resources import trained_model
lazy from priorlight.training.arguments.examples import Examples, LabelledText
lazy from priorlight.training.arguments.train import train_arguments
lazy from priorlight.training.rows import read_rows


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, metavar="[PATH...]", help="Documents. Headings are their labels."),
    ] = None,
    weak: Annotated[Path | None, typer.Option(help="JSON Lines of text and role: labels to clean.")] = None,
    sure: Annotated[Path | None, typer.Option(help="JSON Lines of text and role: labels to trust.")] = None,
    output: Annotated[
        Path | None, typer.Option(dir_okay=False, help="[default: where this installation looks]")
    ] = None,
) -> None:
    """Learn which sentences state a problem, a solution or an advantage."""
    examples = Examples()
    examples.add_excerpts(read_rows(sure, LabelledText) if sure else [], sure=True)
    examples.add_excerpts(read_rows(weak, LabelledText) if weak else [], sure=False)
    with training_patents(paths or []) as patents:
        examples.add_patents(patents)
        train_arguments(examples).save(output := output or trained_model(MODEL))
        typer.echo(output)
