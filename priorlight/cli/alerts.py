"""`priorlight alert`"""

from typing import Annotated, Any
lazy from urllib.parse import quote

import typer

from priorlight.cli.arguments import AsJson
from priorlight.cli.projects import Name
from priorlight.cli.selection import Approximate, DialectOption, InProject, QueryText, ask, selection
from priorlight.cli.tables import print_json, print_table, print_warnings
lazy from priorlight.cli.client import connect

app = typer.Typer(help="Watch a query or a claim, and list what each ingestion adds.", no_args_is_help=True)


def _path(name: str) -> str:
    return f"/v1/alerts/{quote(name, safe='')}"


def _subject(alert: dict[str, Any]) -> str:
    if alert["query"]:
        return str(alert["query"]["text"])
    return f"Prior art for: {alert['novelty']['claim'] or alert['novelty']['patent'] or 'edited elements or examples'}"


@app.command()
def create(
    name: Name,
    query: QueryText,
    dialect: DialectOption = "default",
    approximate: Approximate = False,
    project: InProject = None,
) -> None:
    """Watch a query from now on."""
    with connect() as api:
        ask(api, "/v1/alerts", {"name": name} | selection(query, dialect, approximate, project))


@app.command()
def claim(
    name: Name,
    text: Annotated[str, typer.Argument(metavar="CLAIM")],
    filter: Annotated[str | None, typer.Option(metavar="QUERY", help="Only documents that this query finds.")] = None,
    size: Annotated[int, typer.Option(help="How many documents to list from each ingestion.")] = 10,
) -> None:
    """Watch a claim from now on."""
    with connect() as api:
        api.post("/v1/alerts", {"name": name, "novelty": {"claim": text, "filter": filter, "size": size}})


@app.command("list")
def list_alerts(as_json: AsJson = False) -> None:
    """List your alerts."""
    with connect() as api:
        alerts = api.get("/v1/alerts")
    if as_json:
        print_json(alerts)
    else:
        print_table(
            ("Alert", "Created", "Watches"), ((one["name"], one["created"][:10], _subject(one)) for one in alerts)
        )


@app.command()
def show(
    name: Name,
    after: Annotated[int, typer.Option(min=0, help="Skip the additions up to this number.")] = 0,
    as_json: AsJson = False,
) -> None:
    """List all that each ingestion has added."""
    with connect() as api:
        news = api.get(f"{_path(name)}?after={after}")
        for addition in news["additions"]:
            if len(addition["hits"]) < addition["total"]:
                addition |= api.get(f"{_path(name)}/additions/{addition['number']}")
    if as_json:
        print_json(news)
        return
    if not news["additions"]:
        typer.echo("Nothing new.")
    for addition in news["additions"]:
        typer.echo(f"Addition {addition['number']}, from job {addition['job']}. Hits: {addition['total']:,}")
        print_table(
            ("Document", "Published", "Title"), ((h["id"], h["published"], h["title"]) for h in addition["hits"])
        )
        print_warnings(addition["warnings"])


@app.command()
def delete(name: Name) -> None:
    """Remove an alert with all that it has listed."""
    with connect() as api:
        api.call("DELETE", _path(name))
