"""`priorlight serve`, and the commands that run one part of the service on its own."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from priorlight.cli.ingest import ingest
from priorlight.cli.jobs import report
from priorlight.errors import ConflictError, UnavailableError
lazy from priorlight.cli.client import Api, stop_on_sigterm
lazy from priorlight.settings import settings
lazy from priorlight.stack.address import advertised, running_address
lazy from priorlight.stack.logs import configure_logging
lazy from priorlight.stack.service import service
lazy from priorlight.workers.sources.schedule import run_scheduler
lazy from priorlight.workers.tasks import run_worker


def serve(
    paths: Annotated[
        list[Path] | None, typer.Argument(exists=True, metavar="[PATH]...", help="Files to ingest.")
    ] = None,
    host: Annotated[str, typer.Option(help="Any address but loopback needs an API key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
) -> None:
    """Start whatever is not configured (engine, Redis, workers, scheduler), ingest the paths and serve."""
    if address := running_address():
        raise ConflictError(
            f"{settings().home} is already served at {address.url}. Set PRIORLIGHT_HOME to run another."
        )
    stop_on_sigterm()
    with suppress(KeyboardInterrupt), service(host, port, scheduled=True) as started, advertised(started.address):
        typer.echo(f"Serving at {started.address.url}")
        if paths:
            report(ingest(Api(started.address.url), paths))
        started.thread.join()
        raise UnavailableError("The API stopped. The log above has the cause.")


def worker() -> None:
    """Enrich documents for the service that PRIORLIGHT_ENGINE_URL and PRIORLIGHT_REDIS_URL name."""
    configure_logging()
    run_worker(max(1, settings().workers))


def scheduler() -> None:
    """Run the scheduled sources, for a service whose API runs elsewhere."""
    configure_logging()
    run_scheduler(settings())
