"""The `priorlight` command. Its modules import lazily, so that help and searches start at once."""

import sys

import typer

from priorlight.cli import (
    alerts,
    demo,
    enrich,
    ingest,
    jobs,
    novelty,
    operate,
    projects,
    results,
    search,
    serve,
    train_arguments,
    train_encoder,
    train_ipc,
    train_sections,
    train_terms,
)
from priorlight.errors import InputError, PriorlightError

app = typer.Typer(
    help="Patent search by words, numeric ranges, sections and claim elements.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
train = typer.Typer(help="Train a model on your own data.", no_args_is_help=True)
app.add_typer(train, name="train")
train.command("encoder")(train_encoder.command)
train.command("ipc")(train_ipc.command)
train.command("arguments")(train_arguments.command)
train.command("sections")(train_sections.command)
train.command("terms")(train_terms.command)

app.add_typer(jobs.app, name="jobs")
app.add_typer(projects.app, name="project")
app.add_typer(alerts.app, name="alert")

app.command("demo")(demo.command)
app.command()(serve.serve)
app.command("ingest")(ingest.command)
app.command("search")(search.command)
app.command()(results.families)
app.command()(results.facets)
app.command()(results.histogram)
app.command()(results.export)
app.command("novelty")(novelty.command)
app.command()(novelty.clearance)
app.command("enrich")(enrich.command)
app.command()(operate.status)
app.command()(operate.delete)
app.command()(operate.verify)
app.command()(operate.reindex)
app.command()(operate.backup)
app.command()(operate.restore)
app.command()(serve.worker)
app.command()(serve.scheduler)


def main() -> None:
    try:
        app(prog_name="priorlight")
    except PriorlightError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2 if isinstance(error, InputError) else 1)
