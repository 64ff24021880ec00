"""`priorlight train encoder`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.training_input import training_patents
lazy from priorlight.enrich.embeddings.transformer import require_neural
lazy from priorlight.enrich.resources import trained_model
lazy from priorlight.training.encoder.citations import read_citations
lazy from priorlight.training.encoder.glossary import read_glossary
lazy from priorlight.training.encoder.run import Plan, train_encoder


def command(
    paths: Annotated[
        list[Path] | None, typer.Argument(exists=True, metavar="[PATH...]", help="Documents, which need no labels.")
    ] = None,
    citations: Annotated[Path | None, typer.Option(help="Examiners' X and A citations, as JSON Lines.")] = None,
    held_back: Annotated[float, typer.Option(min=0, max=1, help="The share of citations that is only scored.")] = 0.2,
    base: Annotated[str | None, typer.Option(help="The model to go on from. [default: the one in use]")] = None,
    teacher: Annotated[str | None, typer.Option(help="Make a new static encoder, distilling this model.")] = None,
    titles: Annotated[Path | None, typer.Option(help="With --teacher: the IPC's titles, as JSON Lines.")] = None,
    steps: Annotated[int, typer.Option(min=1)] = 500,
    batch: Annotated[int | None, typer.Option(min=2, help="[default: 1536 static, 32 transformer]")] = None,
    output: Annotated[Path | None, typer.Option(help="[default: where this installation looks]")] = None,
) -> None:
    """Train the encoder on documents, citations or both. Prints its scores on held-back citations."""
    if (base and teacher) or (titles and not teacher):
        raise typer.BadParameter("--teacher makes a new model. It excludes --base, and only it uses --titles.")
    require_neural("Training")
    output = output or trained_model("encoder")
    glossary, cited = read_glossary(titles) if titles else [], read_citations(citations) if citations else []
    with training_patents(paths or []) as patents:
        scores = train_encoder(patents, glossary, cited, Plan(base, teacher, steps, batch, held_back), output)
        typer.echo(json.dumps({"output": str(output)} | {when: asdict(own) for when, own in scores.items()}, indent=2))
