"""`priorlight demo`"""

import os
import tempfile
import uuid
from contextlib import ExitStack

import typer

from priorlight import SAMPLES
from priorlight.cli import novelty, search
from priorlight.cli.ingest import ingest
from priorlight.cli.jobs import report
lazy from priorlight.cli.client import Api, stop_on_sigterm
lazy from priorlight.settings import settings
lazy from priorlight.stack.address import advertised
lazy from priorlight.stack.service import service
lazy from priorlight.store import indices
lazy from priorlight.store.engine import Engine

_QUERIES = {
    "Boolean search": 'title,claims:(batter* AND (separator OR electrolyte)) NOT "fuel cell"',
    "Numeric range, in any unit": "closed(150K–200K)",
    "One section, with a range near a word": "examples:(anneal* NEAR8 500-600 °C)",
}
_CLAIM = (
    "A battery electrode comprising: particles of a lithium metal oxide; "
    "and a ceramic coating on the particles, wherein the coating has a thickness of 20 to 30 nm."
)


def _show(api: Api) -> None:
    typer.secho("Ingesting the sample patents", bold=True)
    if not report(ingest(api, [SAMPLES])):
        raise typer.Exit(1)
    for title, query in _QUERIES.items():
        typer.secho(f"\n{title}\n$ priorlight search '{query}'", bold=True)
        search.command(query)
    typer.secho(f"\nNovelty, element by element\n$ priorlight novelty '{_CLAIM}'", bold=True)
    novelty.command(_CLAIM, size=1)


def command() -> None:
    """Index the built-in sample patents, apart from your own index, and show one search of each kind."""
    stop_on_sigterm()
    with tempfile.TemporaryDirectory(prefix="priorlight-demo-") as home, ExitStack() as exits:
        own = {"HOME": home, "INDEX_PREFIX": f"demo_{uuid.uuid4().hex[:8]}", "WORKERS": "1"}
        os.environ.update({f"PRIORLIGHT_{name}": value for name, value in own.items()})
        if settings().engine_url:
            exits.callback(indices.drop, Engine(settings()))
        with service("127.0.0.1", 0) as started, advertised(started.address):
            _show(Api(started.address.url))
