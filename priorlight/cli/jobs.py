"""`priorlight jobs`, and the progress bar of any command that starts a job."""

import json
import sys
import time
from typing import Annotated, Any
lazy from urllib.parse import quote

import typer
lazy from rich.console import Console
lazy from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from priorlight.cli.arguments import AsJson
from priorlight.errors import PriorlightError
lazy from priorlight.cli.client import Api, connect

type JobJson = dict[str, Any]

app = typer.Typer(help="List, cancel and retry jobs.", no_args_is_help=True)
JobId = Annotated[str, typer.Argument(metavar="ID")]

_POLL_SECONDS = 0.2
_OUTAGE_SECONDS = 300


def counts(job: JobJson) -> str:
    return f"{job['indexed']:,} indexed, {job['unchanged']:,} unchanged, {job['rejected_count']:,} rejected"


def _note(job: JobJson) -> str:
    left = "" if job["seconds_left"] is None else f", about {job['seconds_left']:.0f} s left"
    return str(job["error"] or ("waiting for an earlier job" if job["state"] == "queued" else counts(job) + left))


def finished(api: Api, job: JobJson) -> JobJson:
    """Waits for the job, also through a restart of the engine."""
    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=2) as bar:
        task, answered = bar.add_task("", total=1), time.monotonic()
        while job["state"] in ("queued", "running"):
            bar.update(task, completed=job["progress"], description=_note(job))
            time.sleep(_POLL_SECONDS)
            try:
                job, answered = api.get(f"/v1/jobs/{job['id']}"), time.monotonic()
            except PriorlightError as error:
                if time.monotonic() - answered > _OUTAGE_SECONDS:
                    raise
                job["error"] = str(error)
    return job


def report(job: JobJson, as_json: bool = False) -> bool:
    """Prints how the job ended, and tells whether all went well."""
    for rejection in job["rejected"]:
        typer.echo(f"Rejected {rejection['source']}: {rejection['reason']}", err=True)
    if job["state"] == "failed":
        typer.echo(f"Job {job['id']} failed. {job['error']}", err=True)
    typer.echo(json.dumps(job, ensure_ascii=False) if as_json else counts(job))
    return job["state"] == "done" and not job["rejected_count"]


def run_job(path: str, as_json: bool) -> None:
    with connect() as api:
        raise typer.Exit(int(not report(finished(api, api.post(path)), as_json)))


@app.command("list")
def list_jobs(as_json: AsJson = False) -> None:
    """List the newest jobs."""
    with connect() as api:
        jobs = api.get("/v1/jobs")
    lines = (
        f"{job['id']}  {job['created'][:16]}  {job['kind']:8}{job['state']:8}{job['progress']:5.0%}  {_note(job)}"
        for job in jobs
    )
    typer.echo(json.dumps(jobs, ensure_ascii=False) if as_json else "\n".join(lines))


@app.command()
def cancel(job: JobId) -> None:
    """Stop a job. What it has indexed stays."""
    with connect() as api:
        api.post(f"/v1/jobs/{quote(job)}/cancel")


@app.command()
def retry(job: JobId, as_json: AsJson = False) -> None:
    """Go on with a failed or cancelled job from where it stopped."""
    run_job(f"/v1/jobs/{quote(job)}/retry", as_json)


@app.command()
def rejected(job: JobId) -> None:
    """Print a job's rejections as JSON Lines, each with the document's bytes in Base64."""
    with connect() as api:
        sys.stdout.buffer.writelines(api.download(f"/v1/jobs/{quote(job)}/rejected"))


@app.command()
def run(source: str, as_json: AsJson = False) -> None:
    """Run a scheduled source now."""
    run_job(f"/v1/sources/{quote(source)}/run", as_json)
