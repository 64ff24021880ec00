"""`priorlight train ipc`"""

from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.arguments import Paths
from priorlight.cli.training_input import training_patents
lazy from priorlight.enrich.embeddings.transformer import require_neural
lazy from priorlight.enrich.resources import trained_model
lazy from priorlight.training.ipc.run import train_folder
lazy from priorlight.training.ipc.transformer import train_transformer


def command(
    paths: Paths,
    titles: Annotated[Path | None, typer.Option(help="The scheme as JSON Lines of code and title.")] = None,
    abstracts: Annotated[Path | None, typer.Option(help="More examples, as JSON Lines of abstract and cpc.")] = None,
    transformer: Annotated[
        str | None, typer.Option(help="Fine-tune this sentence-transformers model on the fast model's shortlists.")
    ] = None,
    output: Annotated[Path | None, typer.Option(file_okay=False, help="[default: in this installation]")] = None,
) -> None:
    """Train the IPC classifier on documents that have IPC codes, in any language."""
    if transformer and (titles or abstracts):
        raise typer.BadParameter("--titles and --abstracts are for the fast model. Train it first, then --transformer.")
    require_neural("Training")
    output = output or trained_model("ipc-transformer" if transformer else "ipc")
    with training_patents(paths) as patents:
        if transformer:
            train_transformer(patents, transformer, output)
            typer.echo(f"To use it, set PRIORLIGHT_IPC_TRANSFORMER={output}", err=True)
        else:
            train_folder(patents, titles, abstracts, output)
        typer.echo(output)
