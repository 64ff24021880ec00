"""The operator's commands."""

import json
from pathlib import Path
from typing import Annotated
lazy from urllib.parse import quote

import typer

from priorlight.cli.arguments import AsJson
from priorlight.cli.jobs import counts, run_job
from priorlight.errors import InputError, NotFoundError
lazy from priorlight.cli.client import connect, stop_on_sigterm
lazy from priorlight.stack.address import running_address
lazy from priorlight.stack.service import open_store
lazy from priorlight.store.backup import read_backup, write_backup


def status(as_json: AsJson = False) -> None:
    """Show what the index holds and which jobs are unfinished."""
    with connect() as api:
        now = api.get("/v1/status")
    if as_json:
        typer.echo(json.dumps(now))
        return
    typer.echo(f"Server: {address.url if (address := running_address()) else 'not running'}")
    typer.echo(f"Workers: {'running' if now['has_workers'] else 'none'}")
    typer.echo(
        f"Documents: {now['documents']:,} in {now['index_bytes'] / 1e6:,.0f} MB, {now['stale_documents']:,} stale"
    )
    for job in now["unfinished_jobs"]:
        typer.echo(f"Job {job['id']}: {job['state']}, {job['progress']:.0%}, {job['error'] or counts(job)}")


def delete(ids: Annotated[list[str], typer.Argument(metavar="ID...")]) -> None:
    """Remove documents, with their vectors."""
    failed = False
    with connect() as api:
        for one in ids:
            try:
                typer.echo(f"Deleted {api.call('DELETE', f'/v1/patents/{quote(one)}')['deleted']}")
            except (NotFoundError, InputError) as error:
                typer.echo(error, err=True)
                failed = True
    raise typer.Exit(int(failed))


def verify(
    repair: Annotated[bool, typer.Option("--repair", help="Bring FAISS into line with the engine.")] = False,
) -> None:
    """Compare FAISS with the engine."""
    with connect() as api:
        found = api.post(f"/v1/verify?repair={repair}")
    typer.echo(json.dumps(found, ensure_ascii=False))
    raise typer.Exit(int(not (found["agrees"] or repair)))


def reindex(as_json: AsJson = False) -> None:
    """Enrich every document again into a new index, and switch to it. Search stays up."""
    run_job("/v1/reindex", as_json)


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Write all documents, projects and alerts to one file."""
    stop_on_sigterm()
    with open_store() as store:
        typer.echo(f"Saved {write_backup(store, file):,} documents to {file}")


def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Load a backup. A document that is stored in a newer copy stays, and so does all that the backup lacks."""
    stop_on_sigterm()
    with open_store() as store:
        typer.echo(f"Restored {read_backup(store, file):,} documents")
